# yaml-language-server: $schema=../jobs.schema.json
# Three harmless jobs for the built-in executor. docs/jobs.md lists every key.
jobs:
  - name: hello
    description: Say hello every five seconds
    cron: "0/5 * * * * ?"
    shell: echo "Hello, $GREETED"
    env:
      GREETED: world

  - name: disk-space
    description: Report the free disk space, ten seconds after the last report
    delay: 10s
    shell: df -h .
    timeout: 30s
    retry: {count: 2, delay: 5s}

  - name: goodbye
    description: Runs each time that hello has succeeded
    after: [hello]
    script:
      language: shell
      source: |
        echo "It is $(date +%T)."
        echo Goodbye
