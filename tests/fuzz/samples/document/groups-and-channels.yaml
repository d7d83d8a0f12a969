groups:
- {name: g, addresses: ["http://h:1"], max_running: 2, health_url: "http://{host}/up"}
- {name: s, service: yes, discover: {dns: a.b, port: 80}}
channels:
- {name: w, default: true, webhook: "https://h/${secret:k}", secret: s}
- {name: e, email: {to: a@b.c, smtp: "smtp://h", username: u, password: p, tls: no}}
- {name: q, amqp: {url: "amqp://h", exchange: x, routing_key: k}}
jobs:
- {name: a, group: g, handler: h, delay: 5s, route: first, overlap: skip, alert: [w], param: 007}
