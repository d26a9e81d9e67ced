# This file has not been run. It needs a key before its first start: see docs/operating/operations.md.
services:
  glovebox:
    build: .
    # For a TLS proxy on this machine.
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["data:/data", "models:/models"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Longer than the drain.
    stop_grace_period: 30s
    restart: unless-stopped

volumes:
  data:
  models:
