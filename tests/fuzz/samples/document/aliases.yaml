jobs:
- &a {name: a, every: 1h, spread: 90s, shell: x, stdin: y}
- <<: *a
  name: 订单
  after: [a]
  wait_for: any
  env:
    A: |
      b
