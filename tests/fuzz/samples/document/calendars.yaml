calendars:
- name: c
  weekdays: mon-fri
  exclude: [2027-10-01..2027-10-07]
  include: 2027-10-09
  until: 2028-12-31
  ical: |
    BEGIN:VCALENDAR
    BEGIN:VEVENT
    DTSTART;VALUE=DATE:20270101
    DTEND;VALUE=DATE:20270103
    RRULE:FREQ=YEARLY;COUNT=3
    EXDATE;VALUE=DATE:20280101
    END:VEVENT
    END:VCALENDAR
jobs:
- {name: a, cron: 0 9 * * *, calendar: c, working_day: last, script: x, end: 2029-01-01, zone: utc}
- {name: b, at: 2027-10-02T09:00Z, calendar: c, on_day_off: next, shell: x}
