AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Glovebox, an in-car assistant. The stack's name must be lower case, with at most 28 characters.

Parameters:
  ApiKeySha256:
    Description: The SHA-256, in hexadecimal, of the stack's own key, which may do all in the tenant default.
    Type: String
    Default: ""
    NoEcho: true
    AllowedPattern: "^([0-9a-f]{64})?$"
  RequireApiKey:
    Description: false lets anyone who reaches the API operate every car, until a key is stored. It is meant for a stack on loopback.
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  StreamEvents:
    Description: Whether the gateway can stream. If not, the stream route sends the same events in one piece.
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  Architecture:
    Description: What the functions were built for.
    Type: String
    Default: x86_64
    AllowedValues: [x86_64, arm64]
  SearchEndpoint:
    Description: The address of an existing OpenSearch. Without one, the stack makes a domain.
    Type: String
    Default: ""
    AllowedPattern: "^(https?://.+)?$"
  SearchDomainName:
    Description: The name of the domain at SearchEndpoint, if that is a managed one of this account and region.
    Type: String
    Default: ""
  SearchInstanceType:
    Type: String
    Default: t3.small.search
  SearchInstanceCount:
    Description: Three are spread over three zones, and an even number over two.
    Type: Number
    Default: 1
    AllowedValues: [1, 2, 3, 4, 6]
  RequestsPerSecond:
    Description: Beyond this, the gateway answers 429.
    Type: Number
    Default: 200
  IngestConcurrency:
    Description: >-
      The most instances of the ingest function, over all manuals. Lambda reserves them, and only if 100 of the
      account's stay unreserved. 0 reserves none, and sets no cap.
    Type: Number
    Default: 16
    MinValue: 0
  EvaluationSchedule:
    Description: When the evaluation runs, as an EventBridge expression in UTC.
    Type: String
    Default: cron(0 3 * * ? *)
  EvaluationBySchedule:
    Type: String
    Default: ENABLED
    AllowedValues: [ENABLED, DISABLED]
  EvaluationAfterIngest:
    Description: Whether each ingest that changes a manual starts an evaluation too.
    Type: String
    Default: DISABLED
    AllowedValues: [ENABLED, DISABLED]
  EvaluationSuites:
    Description: The built-in suites to run, beside the files under suites/TENANT/ in the bucket.
    Type: String
    Default: commands,dialogues,errands,questions
  EvaluationTolerance:
    Description: How many cases may get worse in a run before the alarm goes off. None may start to do harm.
    Type: Number
    Default: 0
    MinValue: 0
  LlmProviders:
    Description: The optional LLM, as the JSON list that docs/adapting/llm.md describes.
    Type: String
    Default: "[]"
    NoEcho: true
    AllowedPattern: '\s*(\[[\s\S]*\]|[^\[{\s].*)\s*'
    ConstraintDescription: must be whole JSON, or a path. SAM cuts JSON short unless it comes from a file, as in docs/operating/aws.md
  Services:
    Description: The service desk, outside MCP servers and providers of places, as the JSON that docs/adapting/services.md describes.
    Type: String
    Default: "{}"
    NoEcho: true
    AllowedPattern: '\s*(\{[\s\S]*\}|[^\[{\s].*)\s*'
    ConstraintDescription: must be whole JSON, or a path. SAM cuts JSON short unless it comes from a file, as in docs/operating/aws.md
  Vehicle:
    Description: What the tools operate. Remote cars fetch their commands from the API.
    Type: String
    Default: simulator
    AllowedValues: [simulator, remote]
  RetentionDays:
    Description: How long turns, sessions and feedback are kept.
    Type: Number
    Default: 30
    MinValue: 1
    MaxValue: 36500
  AuditDays:
    Type: Number
    Default: 365
    MinValue: 1
    MaxValue: 36500
  ApprovalMinutes:
    Description: How long a sensitive call of an MCP host waits for a yes.
    Type: Number
    Default: 15
    MinValue: 1
    MaxValue: 1440
  CarRegion:
    Description: Where the cars are, for the emergency numbers of a turn that names no region. An ISO 3166-1 code.
    Type: String
    Default: ""
    AllowedPattern: "^([A-Za-z]{2})?$"
  OtlpEndpoint:
    Description: An OpenTelemetry collector that takes OTLP over HTTP.
    Type: String
    Default: ""
    AllowedPattern: "^(https?://.+)?$"
  LogRetentionDays:
    Type: Number
    Default: 30
    AllowedValues: [1, 7, 14, 30, 90, 365]
  AlarmTopicArn:
    Description: An SNS topic that hears of alarms.
    Type: String
    Default: ""

Rules:
  KeyIsGiven:
    RuleCondition: !Equals [!Ref RequireApiKey, "true"]
    Assertions:
      - Assert: !Not [!Equals [!Ref ApiKeySha256, ""]]
        AssertDescription: Give ApiKeySha256.

Conditions:
  Streams: !Equals [!Ref StreamEvents, "true"]
  MakesDomain: !Equals [!Ref SearchEndpoint, ""]
  SpansZones: !Not [!Equals [!Ref SearchInstanceCount, "1"]]
  SpansThreeZones: !Equals [!Ref SearchInstanceCount, "3"]
  HasManagedSearch: !Or [!Condition MakesDomain, !Not [!Equals [!Ref SearchDomainName, ""]]]
  CapsIngest: !Not [!Equals [!Ref IngestConcurrency, "0"]]
  Notifies: !Not [!Equals [!Ref AlarmTopicArn, ""]]

# The bucket, the ingest function and the state machine each name the next. To break that circle, functions spell out
# the names of the bucket and of the state machine instead of referring to them.
Globals:
  Function:
    Runtime: provided.al2023
    Handler: bootstrap
    Architectures: [!Ref Architecture]
    MemorySize: 512
    Timeout: 29
    Environment:
      Variables:
        GLOVEBOX_TABLE: !Ref Table
        GLOVEBOX_BUCKET: !Sub ${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
        GLOVEBOX_SEARCH_ENDPOINT: !If [MakesDomain, !Sub "https://${Domain.DomainEndpoint}", !Ref SearchEndpoint]
        GLOVEBOX_SEARCH_INDEX: !Ref AWS::StackName
        GLOVEBOX_SEARCH_SIGV4: !If [HasManagedSearch, "true", "false"]
        GLOVEBOX_LOG: error,glovebox=info
        GLOVEBOX_MODELS: !Sub /tmp/${AWS::StackName}-lambda-models
        GLOVEBOX_REQUIRE_API_KEY: !Ref RequireApiKey
        GLOVEBOX_API_KEY_SHA256: !Ref ApiKeySha256
        GLOVEBOX_VEHICLE: !Ref Vehicle
        GLOVEBOX_RETENTION_DAYS: !Ref RetentionDays
        GLOVEBOX_AUDIT_DAYS: !Ref AuditDays
        GLOVEBOX_APPROVAL_MINUTES: !Ref ApprovalMinutes
        GLOVEBOX_REGION: !Ref CarRegion
        GLOVEBOX_OTLP_ENDPOINT: !Ref OtlpEndpoint
        GLOVEBOX_METRICS_NAMESPACE: !Sub Glovebox/${AWS::StackName}

Resources:
  # The API

  Api:
    Type: AWS::Serverless::Api
    Properties:
      StageName: live
      EndpointConfiguration: {Type: REGIONAL}
      OpenApiVersion: 3.0.1
      # A changed parameter alone would not reach the stage.
      AlwaysDeploy: true
      # Any other body is taken for UTF-8, which ruins a PDF.
      BinaryMediaTypes: [multipart/form-data, "image/*"]
      MethodSettings:
        - HttpMethod: "*"
          ResourcePath: /*
          ThrottlingRateLimit: !Ref RequestsPerSecond
          ThrottlingBurstLimit: !Ref RequestsPerSecond
      # The functions' events add the other routes.
      MergeDefinitions: true
      DefinitionBody:
        openapi: 3.0.1
        info: {title: !Ref AWS::StackName, version: "1"}
        paths:
          /api/v1/chat/stream:
            post:
              x-amazon-apigateway-integration: !If
                - Streams
                - type: aws_proxy
                  httpMethod: POST
                  responseTransferMode: STREAM
                  uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2021-11-15/functions/${ChatStream.Arn}/response-streaming-invocations
                - type: aws_proxy
                  httpMethod: POST
                  uri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${Chat.Arn}/invocations
      # What the gateway refuses by itself is a problem document too.
      GatewayResponses:
        MISSING_AUTHENTICATION_TOKEN:
          StatusCode: "404"
          ResponseParameters: {Headers: {Content-Type: "'application/problem+json'"}}
          ResponseTemplates:
            application/json: >-
              {"type": "about:blank", "title": "Not Found", "status": 404, "code": "not_found",
              "detail": "there is no such route; /openapi.json lists them"}
        REQUEST_TOO_LARGE:
          ResponseParameters: {Headers: {Content-Type: "'application/problem+json'"}}
          ResponseTemplates:
            application/json: >-
              {"type": "about:blank", "title": "Payload Too Large", "status": 413, "code": "too_large",
              "detail": "send a file over 4 MiB by POST /api/v1/uploads"}
        THROTTLED:
          ResponseParameters: {Headers: {Content-Type: "'application/problem+json'", Retry-After: "'1'"}}
          ResponseTemplates:
            application/json: >-
              {"type": "about:blank", "title": "Too Many Requests", "status": 429, "code": "throttled",
              "detail": "the stack takes no more requests this second"}
        # A body that passes the gateway may be too large for Lambda, which makes a 413 of no documented type. So
        # neither default sets a status, and both name the way out.
        DEFAULT_4XX:
          ResponseParameters: {Headers: {Content-Type: "'application/problem+json'"}}
          ResponseTemplates:
            application/json: >-
              {"type": "about:blank", "code": "refused_by_gateway", "title": $context.error.messageString,
              "detail": "the gateway refused the request; with 413, send the file by POST /api/v1/uploads"}
        DEFAULT_5XX:
          ResponseParameters: {Headers: {Content-Type: "'application/problem+json'"}}
          ResponseTemplates:
            application/json: >-
              {"type": "about:blank", "code": "function_failed", "title": $context.error.messageString,
              "detail": "the function gave no reply; with 413, send the file by POST /api/v1/uploads"}

  StreamRoutePermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !If [Streams, !Ref ChatStream, !Ref Chat]
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${Api}/*/POST/api/v1/chat/stream

  # The functions

  Chat:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-chat
      CodeUri: ../target/lambda/glovebox-chat/
      LoggingConfig: {LogGroup: !Ref Logs}
      Policies: [!Ref ChatAccess]
      Environment:
        Variables:
          GLOVEBOX_TOOL_FUNCTION: !Ref Tool
          GLOVEBOX_RETRIEVE_FUNCTION: !Ref Retrieve
          GLOVEBOX_LLM_PROVIDERS: !Ref LlmProviders
          GLOVEBOX_SERVICES: !Ref Services
          GLOVEBOX_STREAM: "false"
      Events:
        Turn: {Type: Api, Properties: {RestApiId: !Ref Api, Method: POST, Path: /api/v1/chat}}
        Cancel: {Type: Api, Properties: {RestApiId: !Ref Api, Method: POST, Path: "/api/v1/sessions/{id}/cancel"}}
        Replay: {Type: Api, Properties: {RestApiId: !Ref Api, Method: POST, Path: "/api/v1/traces/{id}/replay"}}

  # The same code as Chat. A streaming integration expects another form of reply, so it needs a function of its own.
  ChatStream:
    Type: AWS::Serverless::Function
    Condition: Streams
    Properties:
      FunctionName: !Sub ${AWS::StackName}-chat-stream
      CodeUri: ../target/lambda/glovebox-chat/
      LoggingConfig: {LogGroup: !Ref Logs}
      Policies: [!Ref ChatAccess]
      Environment:
        Variables:
          GLOVEBOX_TOOL_FUNCTION: !Ref Tool
          GLOVEBOX_RETRIEVE_FUNCTION: !Ref Retrieve
          GLOVEBOX_LLM_PROVIDERS: !Ref LlmProviders
          GLOVEBOX_SERVICES: !Ref Services
          GLOVEBOX_STREAM: "true"

  # Whoever may invoke this function directly may act for any tenant. Only ChatAccess grants that.
  Tool:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-tool
      CodeUri: ../target/lambda/glovebox-tool/
      LoggingConfig: {LogGroup: !Ref Logs}
      Policies:
        - !Ref TableAccess
        - !Ref BucketReading
        - Statement:
            - {Effect: Allow, Action: lambda:InvokeFunction, Resource: !GetAtt Retrieve.Arn}
      Environment:
        Variables:
          GLOVEBOX_RETRIEVE_FUNCTION: !Ref Retrieve
          GLOVEBOX_SERVICES: !Ref Services
      Events:
        Read: {Type: Api, Properties: {RestApiId: !Ref Api, Method: GET, Path: /api/v1/vehicle/state}}
        Patch: {Type: Api, Properties: {RestApiId: !Ref Api, Method: PATCH, Path: /api/v1/vehicle/state}}
        Mcp: {Type: Api, Properties: {RestApiId: !Ref Api, Method: POST, Path: /mcp}}
        # An MCP client asks for a stream, and must hear 405.
        McpStream: {Type: Api, Properties: {RestApiId: !Ref Api, Method: GET, Path: /mcp}}

  Retrieve:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-retrieve
      CodeUri: ../target/lambda/glovebox-retrieve/
      LoggingConfig: {LogGroup: !Ref Logs}
      # For the processor time that comes with it. A new account may have no more.
      MemorySize: 3008
      Policies:
        - !Ref BucketReading
        - !If [HasManagedSearch, !Ref SearchAccess, !Ref AWS::NoValue]
        - Statement:
            - {Effect: Allow, Action: [dynamodb:GetItem, dynamodb:Query], Resource: !GetAtt Table.Arn}
            # For the rates of keys.
            - Effect: Allow
              Action: dynamodb:UpdateItem
              Resource: !GetAtt Table.Arn
              Condition: {"ForAllValues:StringLike": {"dynamodb:LeadingKeys": ["*#counters#*"]}}
      Events:
        Retrieve: {Type: Api, Properties: {RestApiId: !Ref Api, Method: POST, Path: /api/v1/retrieve}}

  Console:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-console
      CodeUri: ../target/lambda/glovebox-console/
      LoggingConfig: {LogGroup: !Ref Logs}
      Policies:
        - !Ref TableAccess
        - !Ref BucketReading
        - !Ref Ingesting
        - !If [HasManagedSearch, !Ref SearchAccess, !Ref AWS::NoValue]
        # A presigned URL has the rights of its signer.
        - Statement:
            - Effect: Allow
              Action: s3:PutObject
              Resource: !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/uploads/*
            # For the vectors by which unanswered turns are grouped.
            - {Effect: Allow, Action: lambda:InvokeFunction, Resource: !GetAtt Retrieve.Arn}
      Environment:
        Variables:
          GLOVEBOX_LLM_PROVIDERS: !Ref LlmProviders
          GLOVEBOX_RETRIEVE_FUNCTION: !Ref Retrieve
          GLOVEBOX_SERVICES: !Ref Services
          GLOVEBOX_STATE_MACHINE: !Ref Ingestion
      # Method by method, since MiniStack makes no route of ANY.
      Events:
        Root: {Type: Api, Properties: {RestApiId: !Ref Api, Method: GET, Path: /}}
        Get: {Type: Api, Properties: {RestApiId: !Ref Api, Method: GET, Path: "/{proxy+}"}}
        Post: {Type: Api, Properties: {RestApiId: !Ref Api, Method: POST, Path: "/{proxy+}"}}
        Put: {Type: Api, Properties: {RestApiId: !Ref Api, Method: PUT, Path: "/{proxy+}"}}
        Patch: {Type: Api, Properties: {RestApiId: !Ref Api, Method: PATCH, Path: "/{proxy+}"}}
        Delete: {Type: Api, Properties: {RestApiId: !Ref Api, Method: DELETE, Path: "/{proxy+}"}}
        # A client that listens fires its own reminders to the second. This is for all the others.
        Reminders:
          Type: Schedule
          Properties:
            Name: !Sub ${AWS::StackName}-reminders
            Schedule: rate(1 minute)
            Input: '{"step": "fire_reminders"}'

  Ingest:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-ingest
      CodeUri: ../target/lambda/glovebox-ingest/
      LoggingConfig: {LogGroup: !Ref Logs}
      MemorySize: 3008
      Timeout: 900
      ReservedConcurrentExecutions: !If [CapsIngest, !Ref IngestConcurrency, !Ref AWS::NoValue]
      # Unlike DeadLetterQueue, this keeps the function's error beside the event.
      EventInvokeConfig:
        DestinationConfig:
          OnFailure: {Type: SQS, Destination: !GetAtt DeadLetters.Arn}
      Policies:
        - !Ref TableAccess
        - !Ref BucketReading
        - !Ref Ingesting
        - !If [HasManagedSearch, !Ref SearchAccess, !Ref AWS::NoValue]
        - Statement:
            - Effect: Allow
              Action: s3:GetObject
              Resource:
                - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/manuals/*
                - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/uploads/*
      Environment:
        Variables:
          GLOVEBOX_STATE_MACHINE: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:${AWS::StackName}-ingest

  BucketEventPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Ingest
      Principal: s3.amazonaws.com
      SourceAccount: !Ref AWS::AccountId
      SourceArn: !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}

  Ingestion:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub ${AWS::StackName}-ingest
      DefinitionUri: ingest.asl.json
      DefinitionSubstitutions:
        IngestFunction: !GetAtt Ingest.Arn
      Policies:
        - Statement:
            - {Effect: Allow, Action: lambda:InvokeFunction, Resource: !GetAtt Ingest.Arn}

  # Its cars and sessions are in a scratch folder, and it may not write to the table.
  Evaluate:
    Type: AWS::Serverless::Function
    Properties:
      FunctionName: !Sub ${AWS::StackName}-evaluate
      CodeUri: ../target/lambda/glovebox-evaluate/
      LoggingConfig: {LogGroup: !Ref Logs}
      MemorySize: 3008
      Timeout: 900
      Policies:
        - !Ref BucketReading
        - !If [HasManagedSearch, !Ref SearchAccess, !Ref AWS::NoValue]
        - Statement:
            - {Effect: Allow, Action: [dynamodb:GetItem, dynamodb:Query], Resource: !GetAtt Table.Arn}
            - Effect: Allow
              Action: s3:GetObject
              Resource: !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/suites/*
            - Effect: Allow
              Action: [s3:DeleteObject, s3:PutObject]
              Resource: !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/blobs/*/evaluations/*
      Environment:
        Variables:
          GLOVEBOX_EVAL_SUITES: !Ref EvaluationSuites
          GLOVEBOX_EVAL_TOLERATE: !Ref EvaluationTolerance
          GLOVEBOX_LLM_PROVIDERS: !Ref LlmProviders

  Evaluation:
    Type: AWS::Serverless::StateMachine
    Properties:
      Name: !Sub ${AWS::StackName}-evaluate
      DefinitionUri: evaluate.asl.json
      DefinitionSubstitutions:
        EvaluateFunction: !GetAtt Evaluate.Arn
        Namespace: !Sub Glovebox/${AWS::StackName}
        Partition: !Ref AWS::Partition
      Policies:
        - Statement:
            - {Effect: Allow, Action: lambda:InvokeFunction, Resource: !GetAtt Evaluate.Arn}
            - Effect: Allow
              Action: cloudwatch:PutMetricData
              Resource: "*"
              Condition: {StringEquals: {cloudwatch:namespace: !Sub "Glovebox/${AWS::StackName}"}}
      Events:
        Nightly:
          Type: Schedule
          Properties:
            Name: !Sub ${AWS::StackName}-evaluate
            Schedule: !Ref EvaluationSchedule
            State: !Ref EvaluationBySchedule
        Ingested:
          Type: EventBridgeRule
          Properties:
            RuleName: !Sub ${AWS::StackName}-evaluate-after-ingest
            State: !Ref EvaluationAfterIngest
            Pattern:
              source: [aws.states]
              detail-type: [Step Functions Execution Status Change]
              detail: {status: [SUCCEEDED], stateMachineArn: [!Ref Ingestion]}

  # Rights that several functions share

  TableAccess:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:DeleteItem, dynamodb:GetItem, dynamodb:PutItem, dynamodb:Query, dynamodb:UpdateItem]
            Resource: !GetAtt Table.Arn

  ChatAccess:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:Query, dynamodb:UpdateItem]
            Resource: !GetAtt Table.Arn
          - {Effect: Allow, Action: lambda:InvokeFunction, Resource: [!GetAtt Tool.Arn, !GetAtt Retrieve.Arn]}

  BucketReading:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          # Without this, S3 says "forbidden" of an object that is not there.
          - Effect: Allow
            Action: s3:ListBucket
            Resource: !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
          - Effect: Allow
            Action: s3:GetObject
            Resource:
              - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/blobs/*
              - !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/models/*

  Ingesting:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [s3:DeleteObject, s3:PutObject]
            Resource: !Sub arn:${AWS::Partition}:s3:::${AWS::StackName}-${AWS::AccountId}-${AWS::Region}/blobs/*
          - Effect: Allow
            Action: states:StartExecution
            Resource: !Sub arn:${AWS::Partition}:states:${AWS::Region}:${AWS::AccountId}:stateMachine:${AWS::StackName}-ingest

  # Retrieve writes too: a question makes the vectors that are missing.
  SearchAccess:
    Type: AWS::IAM::ManagedPolicy
    Condition: HasManagedSearch
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: [es:ESHttpGet, es:ESHttpPost, es:ESHttpPut]
            Resource:
              - !Sub
                - arn:${AWS::Partition}:es:${AWS::Region}:${AWS::AccountId}:domain/${Name}/${AWS::StackName}
                - Name: !If [MakesDomain, !Ref Domain, !Ref SearchDomainName]
              - !Sub
                - arn:${AWS::Partition}:es:${AWS::Region}:${AWS::AccountId}:domain/${Name}/${AWS::StackName}/*
                - Name: !If [MakesDomain, !Ref Domain, !Ref SearchDomainName]
          - Effect: Allow
            Action: es:ESHttpGet
            Resource: !Sub
              - arn:${AWS::Partition}:es:${AWS::Region}:${AWS::AccountId}:domain/${Name}/_cat/plugins
              - Name: !If [MakesDomain, !Ref Domain, !Ref SearchDomainName]

  # What is kept

  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - {AttributeName: pk, AttributeType: S}
        - {AttributeName: sk, AttributeType: S}
      KeySchema:
        - {AttributeName: pk, KeyType: HASH}
        - {AttributeName: sk, KeyType: RANGE}
      TimeToLiveSpecification: {AttributeName: expires_at, Enabled: true}
      PointInTimeRecoverySpecification: {PointInTimeRecoveryEnabled: true}
      SSESpecification: {SSEEnabled: true}

  Bucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    DependsOn: [BucketEventPermission, Ingestion]
    Properties:
      BucketName: !Sub ${AWS::StackName}-${AWS::AccountId}-${AWS::Region}
      BucketEncryption:
        ServerSideEncryptionConfiguration:
          - ServerSideEncryptionByDefault: {SSEAlgorithm: AES256}
      PublicAccessBlockConfiguration:
        {BlockPublicAcls: true, BlockPublicPolicy: true, IgnorePublicAcls: true, RestrictPublicBuckets: true}
      # For the dashboard's large uploads, under any domain name. What admits one is its signature.
      CorsConfiguration:
        CorsRules:
          - {AllowedOrigins: ["*"], AllowedMethods: [PUT], AllowedHeaders: ["*"]}
      LifecycleConfiguration:
        Rules:
          - {Status: Enabled, Prefix: uploads/, ExpirationInDays: 1}
          - {Status: Enabled, AbortIncompleteMultipartUpload: {DaysAfterInitiation: 1}}
      NotificationConfiguration:
        LambdaConfigurations:
          - Event: s3:ObjectCreated:*
            Filter: {S3Key: {Rules: [{Name: prefix, Value: manuals/}]}}
            Function: !GetAtt Ingest.Arn
          - Event: s3:ObjectRemoved:*
            Filter: {S3Key: {Rules: [{Name: prefix, Value: manuals/}]}}
            Function: !GetAtt Ingest.Arn
          - Event: s3:ObjectCreated:*
            Filter: {S3Key: {Rules: [{Name: prefix, Value: uploads/}]}}
            Function: !GetAtt Ingest.Arn

  BucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Deny
            Principal: "*"
            Action: s3:*
            Resource: [!GetAtt Bucket.Arn, !Sub "${Bucket.Arn}/*"]
            Condition: {Bool: {aws:SecureTransport: "false"}}

  # It has no access policy of its own, so only signed requests that IAM allows get in.
  Domain:
    Type: AWS::OpenSearchService::Domain
    Condition: MakesDomain
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      EngineVersion: OpenSearch_3.1
      ClusterConfig:
        InstanceType: !Ref SearchInstanceType
        InstanceCount: !Ref SearchInstanceCount
        ZoneAwarenessEnabled: !If [SpansZones, true, false]
        ZoneAwarenessConfig: !If [SpansThreeZones, {AvailabilityZoneCount: 3}, !Ref AWS::NoValue]
      EBSOptions: {EBSEnabled: true, VolumeType: gp3, VolumeSize: 20}
      EncryptionAtRestOptions: {Enabled: true}
      NodeToNodeEncryptionOptions: {Enabled: true}
      DomainEndpointOptions: {EnforceHTTPS: true, TLSSecurityPolicy: Policy-Min-TLS-1-2-PFS-2023-10}

  # Operations

  # The bucket's events that could not be turned into a job or a removal.
  DeadLetters:
    Type: AWS::SQS::Queue
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      MessageRetentionPeriod: 1209600
      SqsManagedSseEnabled: true

  Logs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      LogGroupName: !Sub /glovebox/${AWS::StackName}
      RetentionInDays: !Ref LogRetentionDays

  LoggedErrors:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref Logs
      FilterPattern: ERROR
      MetricTransformations:
        - {MetricNamespace: !Sub "Glovebox/${AWS::StackName}", MetricName: LoggedErrors, MetricValue: "1"}

  ApiAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API answers with server errors.
      Namespace: AWS/ApiGateway
      MetricName: 5XXError
      Dimensions: [{Name: ApiName, Value: !Ref "AWS::StackName"}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      TreatMissingData: notBreaching
      AlarmActions: !If [Notifies, [!Ref AlarmTopicArn], []]

  ErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The functions log errors. A turn that ends `failed` is a 200, and shows only here.
      Namespace: !Sub Glovebox/${AWS::StackName}
      MetricName: LoggedErrors
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      TreatMissingData: notBreaching
      AlarmActions: !If [Notifies, [!Ref AlarmTopicArn], []]

  # These two leave the ingest function out: its errors and throttles are retried, and what stays failed has its own.
  # They exist only with a topic, since MiniStack refuses a sum of metrics.
  FunctionErrorAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Notifies
    Properties:
      AlarmDescription: A function of the API failed an invocation, crashed or ran out of time.
      Metrics:
        - {Id: total, Expression: SUM(METRICS())}
        - Id: chat
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/Lambda, MetricName: Errors, Dimensions: [{Name: FunctionName, Value: !Ref Chat}]}
            Period: 300
            Stat: Sum
        - Id: stream
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/Lambda, MetricName: Errors, Dimensions: [{Name: FunctionName, Value: !Sub "${AWS::StackName}-chat-stream"}]}
            Period: 300
            Stat: Sum
        - Id: tool
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/Lambda, MetricName: Errors, Dimensions: [{Name: FunctionName, Value: !Ref Tool}]}
            Period: 300
            Stat: Sum
        - Id: retrieve
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/Lambda, MetricName: Errors, Dimensions: [{Name: FunctionName, Value: !Ref Retrieve}]}
            Period: 300
            Stat: Sum
        - Id: console
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/Lambda, MetricName: Errors, Dimensions: [{Name: FunctionName, Value: !Ref Console}]}
            Period: 300
            Stat: Sum
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopicArn]

  ThrottleAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: Notifies
    Properties:
      AlarmDescription: Lambda had no instance for a function of the API. Raise the quota, or cap ingest.
      Metrics:
        - {Id: total, Expression: SUM(METRICS())}
        - Id: chat
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/Lambda, MetricName: Throttles, Dimensions: [{Name: FunctionName, Value: !Ref Chat}]}
            Period: 300
            Stat: Sum
        - Id: stream
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/Lambda, MetricName: Throttles, Dimensions: [{Name: FunctionName, Value: !Sub "${AWS::StackName}-chat-stream"}]}
            Period: 300
            Stat: Sum
        - Id: tool
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/Lambda, MetricName: Throttles, Dimensions: [{Name: FunctionName, Value: !Ref Tool}]}
            Period: 300
            Stat: Sum
        - Id: retrieve
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/Lambda, MetricName: Throttles, Dimensions: [{Name: FunctionName, Value: !Ref Retrieve}]}
            Period: 300
            Stat: Sum
        - Id: console
          ReturnData: false
          MetricStat:
            Metric: {Namespace: AWS/Lambda, MetricName: Throttles, Dimensions: [{Name: FunctionName, Value: !Ref Console}]}
            Period: 300
            Stat: Sum
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopicArn]

  IngestTimeoutAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An ingest was given up after six hours.
      Namespace: AWS/States
      MetricName: ExecutionsTimedOut
      Dimensions: [{Name: StateMachineArn, Value: !Ref Ingestion}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: !If [Notifies, [!Ref AlarmTopicArn], []]

  IngestAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A manual could not be ingested. The execution has the job's id for a name, and says why.
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions: [{Name: StateMachineArn, Value: !Ref Ingestion}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: !If [Notifies, [!Ref AlarmTopicArn], []]

  EvaluationFailedAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An evaluation could not be run. The execution says why.
      Namespace: AWS/States
      MetricName: ExecutionsFailed
      Dimensions: [{Name: StateMachineArn, Value: !Ref Evaluation}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: !If [Notifies, [!Ref AlarmTopicArn], []]

  EvaluationTimeoutAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: An evaluation was given up after twelve hours.
      Namespace: AWS/States
      MetricName: ExecutionsTimedOut
      Dimensions: [{Name: StateMachineArn, Value: !Ref Evaluation}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: !If [Notifies, [!Ref AlarmTopicArn], []]

  EvaluationAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmName: !Sub ${AWS::StackName}-evaluation-worse
      AlarmDescription: An evaluation got worse, breached the gate or met an outage. See blobs/TENANT/evaluations/reports/.
      Namespace: !Sub Glovebox/${AWS::StackName}
      MetricName: EvaluationWorse
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      # It clears between runs, so that a second worse night is told too.
      TreatMissingData: notBreaching
      AlarmActions: !If [Notifies, [!Ref AlarmTopicArn], []]

  DeadLetterAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A change in the bucket has not taken effect.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{Name: QueueName, Value: !GetAtt DeadLetters.QueueName}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: !If [Notifies, [!Ref AlarmTopicArn], []]

  LostLetterAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A change in the bucket has not taken effect, and did not reach the dead-letter queue either.
      Namespace: AWS/Lambda
      MetricName: DestinationDeliveryFailures
      Dimensions: [{Name: FunctionName, Value: !Ref Ingest}]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: !If [Notifies, [!Ref AlarmTopicArn], []]

  DomainAlarm:
    Type: AWS::CloudWatch::Alarm
    Condition: MakesDomain
    Properties:
      AlarmDescription: A part of the search index is out of reach.
      Namespace: AWS/ES
      MetricName: ClusterStatus.red
      Dimensions: [{Name: DomainName, Value: !Ref Domain}, {Name: ClientId, Value: !Ref "AWS::AccountId"}]
      Statistic: Maximum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: !If [Notifies, [!Ref AlarmTopicArn], []]

Outputs:
  ApiUrl:
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}/live
  ApiId:
    Value: !Ref Api
  Table:
    Value: !Ref Table
  Bucket:
    Value: !Ref Bucket
  SearchEndpoint:
    Value: !If [MakesDomain, !Sub "https://${Domain.DomainEndpoint}", !Ref SearchEndpoint]
  StateMachine:
    Value: !Ref Ingestion
  EvaluationMachine:
    Value: !Ref Evaluation
  DeadLetters:
    Value: !Ref DeadLetters
