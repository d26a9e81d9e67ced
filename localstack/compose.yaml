# What `localstack/up` starts where a Docker engine runs.
name: glovebox

services:
  localstack:
    # The last image that needs no account.
    image: localstack/localstack:4.14.0
    ports: ["127.0.0.1:${GLOVEBOX_AWS_PORT:-4566}:4566"]
    environment:
      DISABLE_EVENTS: "1"
      LAMBDA_DOCKER_NETWORK: glovebox_default
      LAMBDA_RUNTIME_ENVIRONMENT_TIMEOUT: "60"
    # LocalStack runs each function in a container of its own.
    volumes: ["/var/run/docker.sock:/var/run/docker.sock"]
    healthcheck:
      test: [CMD, curl, --silent, --fail, "http://127.0.0.1:4566/_localstack/health"]
      interval: 2s
      retries: 90

  opensearch:
    image: opensearchproject/opensearch:3.5.0
    ports: ["127.0.0.1:${GLOVEBOX_SEARCH_PORT:-9200}:9200"]
    environment:
      discovery.type: single-node
      DISABLE_INSTALL_DEMO_CONFIG: "true"
      DISABLE_SECURITY_PLUGIN: "true"
      OPENSEARCH_JAVA_OPTS: -Xms512m -Xmx512m
    healthcheck:
      test: [CMD, curl, --silent, --fail, "http://127.0.0.1:9200/_cluster/health?wait_for_status=yellow&timeout=1s"]
      interval: 2s
      retries: 90
