# Generated from shared/contracts by: npm run openapi
openapi: 3.1.0
info:
  title: Gardawan
  version: '1'
  description: The site’s API, core’s operator API, and the webhooks. See api.md for field rules and limits.
servers:
  - url: http://localhost:3000
    description: The site (PUBLIC_URL)
security: []
paths:
  /api/events/active:
    get:
      operationId: listActiveEvents
      tags:
        - Events
      summary: Events whose deadline has not passed, full or not, soonest first
      parameters:
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Event'
                required:
                  - status
                  - data
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/upcoming-closed:
    get:
      operationId: listClosedEvents
      tags:
        - Events
      summary: Events that are not over and whose deadline has passed, soonest first
      parameters:
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Event'
                required:
                  - status
                  - data
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/past-events:
    get:
      operationId: listPastEvents
      tags:
        - Events
      summary: The last 12 events that are over, newest first
      parameters:
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Event'
                required:
                  - status
                  - data
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/{slug}/opening.ics:
    get:
      operationId: getOpeningReminder
      tags:
        - Events
      summary: A calendar reminder for when registration opens
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            text/calendar: {}
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/{slug}:
    get:
      operationId: getEvent
      tags:
        - Events
      summary: One event, past ones too
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    $ref: '#/components/schemas/Event'
                required:
                  - status
                  - data
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/{slug}/calendar.ics:
    get:
      operationId: getEventCalendar
      tags:
        - Events
      summary: The public calendar file, which never holds the join link
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            text/calendar: {}
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/{id}/check-email:
    get:
      operationId: checkEmail
      tags:
        - Registrations
      summary: Whether an address holds a seat, pending or confirmed
      description: It tells anyone who asks whether an address is registered, so it is rate-limited. At an unlisted or approval event it always says no.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: slug
          in: query
          required: false
          schema:
            description: Needed for an unlisted event
            type: string
        - name: email
          in: query
          required: true
          schema:
            type: string
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  exists:
                    type: boolean
                required:
                  - status
                  - exists
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/{id}/register:
    post:
      operationId: register
      tags:
        - Registrations
      summary: Hold a seat, and mail the link that confirms it
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: slug
          in: query
          required: false
          schema:
            description: Needed for an unlisted event
            type: string
        - name: Idempotency-Key
          in: header
          required: false
          description: The same key with the same body gets the first answer again, for 24 hours.
          schema:
            type: string
        - name: x-attribution
          in: header
          required: false
          description: The visit’s `utm_*` values and `referrer_host`, as a query string.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                fullname:
                  type: string
                mobile_phone:
                  type:
                    - string
                    - 'null'
                business_email:
                  type: string
                company_organization:
                  type: string
                job_title:
                  type: string
                answers: {}
                accept_unverified:
                  enum:
                    - true
                    - false
                    - 'true'
                    - 'false'
                    - 1
                    - 0
                    - '1'
                    - '0'
                language:
                  description: Of the answer, and of the mails that a form leads to. Any other value is English.
                  type: string
                  enum:
                    - en
                    - id
              required:
                - fullname
                - business_email
                - company_organization
                - job_title
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                  registration_id:
                    type:
                      - integer
                      - string
                  registration_status:
                    description: Joining the waiting list while a seat is free takes that seat. unverified only with accept_unverified, or at an unlisted or approval event.
                    type: string
                    enum:
                      - pending
                      - waiting
                      - unverified
                  confirm_by:
                    description: 'For a held seat: it is held at least until then'
                    type: string
                    format: date-time
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: duplicate, full, closed, not_open
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '415':
          description: unsupported_type
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/{id}/waitlist:
    post:
      operationId: joinWaitlist
      tags:
        - Registrations
      summary: Join the waiting list, or take a seat if one is free
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: slug
          in: query
          required: false
          schema:
            description: Needed for an unlisted event
            type: string
        - name: Idempotency-Key
          in: header
          required: false
          description: The same key with the same body gets the first answer again, for 24 hours.
          schema:
            type: string
        - name: x-attribution
          in: header
          required: false
          description: The visit’s `utm_*` values and `referrer_host`, as a query string.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                fullname:
                  type: string
                mobile_phone:
                  type:
                    - string
                    - 'null'
                business_email:
                  type: string
                company_organization:
                  type: string
                job_title:
                  type: string
                answers: {}
                accept_unverified:
                  enum:
                    - true
                    - false
                    - 'true'
                    - 'false'
                    - 1
                    - 0
                    - '1'
                    - '0'
                language:
                  description: Of the answer, and of the mails that a form leads to. Any other value is English.
                  type: string
                  enum:
                    - en
                    - id
              required:
                - fullname
                - business_email
                - company_organization
                - job_title
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                  registration_id:
                    type:
                      - integer
                      - string
                  registration_status:
                    description: Joining the waiting list while a seat is free takes that seat. unverified only with accept_unverified, or at an unlisted or approval event.
                    type: string
                    enum:
                      - pending
                      - waiting
                      - unverified
                  confirm_by:
                    description: 'For a held seat: it is held at least until then'
                    type: string
                    format: date-time
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: duplicate, full, closed, not_open
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '415':
          description: unsupported_type
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/{id}/batch:
    post:
      operationId: callSeveral
      tags:
        - Registrations
      summary: Several calls to register, join the waiting list or check an address, each answered as if it had come alone
      description: Answered by core alone, for web, which uses it once an answer has carried `x-batch-limit`.
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                calls:
                  minItems: 1
                  maxItems: 100
                  type: array
                  items:
                    type: object
                    properties:
                      action:
                        type: string
                        enum:
                          - register
                          - waitlist
                          - check_email
                      slug:
                        type: string
                        maxLength: 16384
                      headers:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: string
                          maxLength: 16384
                          pattern: ^[\t\x20-\x7e\x80-\xff]*$
                        description: By their names in lower case
                      body:
                        type: string
                        description: JSON, as text, so that a bad one fails alone. For a check, its query.
                    required:
                      - action
                      - headers
                      - body
                language:
                  description: Of the answer, and of the mails that a form leads to. Any other value is English.
                  type: string
                  enum:
                    - en
                    - id
              required:
                - calls
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  answers:
                    type: array
                    items:
                      type: object
                      properties:
                        http_status:
                          type: integer
                        retry_after:
                          type: number
                        body:
                          type: string
                          description: JSON, as text
                      required:
                        - http_status
                        - body
                    description: One for each call, in order
                required:
                  - status
                  - answers
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/{id}/resend:
    post:
      operationId: resendMail
      tags:
        - Registrations
      summary: Mail someone with a seat, a place in line or an unverified registration their mail again
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: slug
          in: query
          required: false
          schema:
            description: Needed for an unlisted event
            type: string
        - name: Idempotency-Key
          in: header
          required: false
          description: The same key with the same body gets the first answer again, for 24 hours.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                business_email:
                  type: string
                language:
                  description: Of the answer, and of the mails that a form leads to. Any other value is English.
                  type: string
                  enum:
                    - en
                    - id
              required:
                - business_email
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '415':
          description: unsupported_type
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/confirm/{token}:
    get:
      operationId: confirmRegistration
      tags:
        - Registrations
      summary: Confirm a registration
      description: Success means a confirmed seat. Confirming twice succeeds twice and sends one mail. HEAD confirms nothing.
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                  event_title:
                    type: string
                  registration_id:
                    type:
                      - integer
                      - string
                  situation:
                    description: What is true now of the link’s person and event
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - in_review
                          - invited
                          - seat_offered
                          - declined
                          - invitation_ended
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - seat_transferred
                          - address_corrected
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - accept
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      own_page:
                        description: The path of the guest’s own page, once their address is verified
                        type: string
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                              - not_open
                          join_url:
                            description: A confirmed guest’s personal link, which leads to the meeting
                            type:
                              - string
                              - 'null'
                          map_url:
                            type: string
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                required:
                  - status
                  - message
                  - event_title
                  - registration_id
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: cancelled, full, closed, conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/events/cancel/{token}:
    get:
      operationId: describeCancellation
      tags:
        - Registrations
      summary: What a cancellation link would cancel; changes nothing
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  registration_status:
                    type: string
                    enum:
                      - pending
                      - confirmed
                      - waiting
                      - expired
                      - cancelled
                    description: An unverified or in_review registration shows as pending, with no seat held
                  held_seat:
                    type: boolean
                    description: False for someone who never got past the waiting list
                  event_title:
                    type: string
                  event_slug:
                    type: string
                  event_date:
                    type: string
                    format: date-time
                  event_cancelled:
                    type: boolean
                  situation:
                    description: What is true now of the link’s person and event
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - in_review
                          - invited
                          - seat_offered
                          - declined
                          - invitation_ended
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - seat_transferred
                          - address_corrected
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - accept
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      own_page:
                        description: The path of the guest’s own page, once their address is verified
                        type: string
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                              - not_open
                          join_url:
                            description: A confirmed guest’s personal link, which leads to the meeting
                            type:
                              - string
                              - 'null'
                          map_url:
                            type: string
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                required:
                  - status
                  - registration_status
                  - held_seat
                  - event_title
                  - event_slug
                  - event_date
                  - event_cancelled
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    post:
      operationId: cancelRegistration
      tags:
        - Registrations
      summary: Give up a seat or a place in line, until the event’s last call
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  registration_status:
                    type: string
                    enum:
                      - pending
                      - confirmed
                      - waiting
                      - expired
                      - cancelled
                    description: An unverified or in_review registration shows as pending, with no seat held
                  held_seat:
                    type: boolean
                    description: False for someone who never got past the waiting list
                  event_title:
                    type: string
                  event_slug:
                    type: string
                  event_date:
                    type: string
                    format: date-time
                  event_cancelled:
                    type: boolean
                  situation:
                    description: What is true now of the link’s person and event
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - in_review
                          - invited
                          - seat_offered
                          - declined
                          - invitation_ended
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - seat_transferred
                          - address_corrected
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - accept
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      own_page:
                        description: The path of the guest’s own page, once their address is verified
                        type: string
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                              - not_open
                          join_url:
                            description: A confirmed guest’s personal link, which leads to the meeting
                            type:
                              - string
                              - 'null'
                          map_url:
                            type: string
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                required:
                  - status
                  - registration_status
                  - held_seat
                  - event_title
                  - event_slug
                  - event_date
                  - event_cancelled
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: closed
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/guest/{token}:
    get:
      operationId: getOwnRegistration
      tags:
        - Guests’ pages
      summary: A guest’s own registration
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  situation:
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - in_review
                          - invited
                          - seat_offered
                          - declined
                          - invitation_ended
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - seat_transferred
                          - address_corrected
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - accept
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      own_page:
                        description: The path of the guest’s own page, once their address is verified
                        type: string
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                              - not_open
                          join_url:
                            description: A confirmed guest’s personal link, which leads to the meeting
                            type:
                              - string
                              - 'null'
                          map_url:
                            type: string
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                  guest:
                    type: object
                    properties:
                      fullname:
                        type: string
                      business_email:
                        type: string
                      mobile_phone:
                        type:
                          - string
                          - 'null'
                      company_organization:
                        type: string
                      job_title:
                        type: string
                    required:
                      - fullname
                      - business_email
                      - mobile_phone
                      - company_organization
                      - job_title
                  questions:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        label:
                          type: string
                          description: For a consent, the words that are agreed to
                        type:
                          type: string
                          enum:
                            - text
                            - choice
                            - choices
                            - consent
                        options:
                          description: For choice and choices
                          type: array
                          items:
                            type: string
                        option_labels:
                          description: 'In a translation: how each option reads. An answer is still one of `options`.'
                          type: array
                          items:
                            type: string
                        required:
                          type: boolean
                      required:
                        - key
                        - label
                        - type
                        - required
                  answers:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      anyOf:
                        - type: string
                        - type: array
                          items:
                            type: string
                        - type: boolean
                    description: 'By key: text for text and choice, a list for choices, true or false for a consent'
                  consents:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        wording:
                          type: string
                        given_at:
                          type: string
                          format: date-time
                        withdrawn_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                      required:
                        - key
                        - wording
                        - given_at
                        - withdrawn_at
                    description: Each that they ever gave, though its question may have gone. One can be withdrawn at any time.
                  ticket:
                    description: For a confirmed guest of an event with a venue
                    type: object
                    properties:
                      code:
                        type: string
                      qr_path:
                        type: string
                        description: SVG path data, with no quiet zone
                      qr_size:
                        type: integer
                        description: Modules on a side
                    required:
                      - code
                      - qr_path
                      - qr_size
                  certificate:
                    description: The paths of the page that verifies it and of its file, while it stands
                    type: object
                    properties:
                      page:
                        type: string
                      pdf:
                        type: string
                    required:
                      - page
                      - pdf
                  can_edit:
                    type: boolean
                  can_pass_on:
                    type: boolean
                  passing_to:
                    description: The address that their seat is on offer to
                    type:
                      - string
                      - 'null'
                  materials:
                    type: array
                    items:
                      type: object
                      properties:
                        label:
                          type: string
                        url:
                          type: string
                      required:
                        - label
                        - url
                    description: Once the event is over
                required:
                  - status
                  - situation
                  - guest
                  - questions
                  - answers
                  - consents
                  - can_edit
                  - can_pass_on
                  - passing_to
                  - materials
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/guest/{token}/details:
    post:
      operationId: mendOwnDetails
      tags:
        - Guests’ pages
      summary: Change their details and answers; a consent that is left out stays
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                fullname:
                  type: string
                mobile_phone:
                  type:
                    - string
                    - 'null'
                company_organization:
                  type: string
                job_title:
                  type: string
                answers: {}
                language:
                  description: Of the answer, and of the mails that a form leads to. Any other value is English.
                  type: string
                  enum:
                    - en
                    - id
              required:
                - fullname
                - company_organization
                - job_title
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  situation:
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - in_review
                          - invited
                          - seat_offered
                          - declined
                          - invitation_ended
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - seat_transferred
                          - address_corrected
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - accept
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      own_page:
                        description: The path of the guest’s own page, once their address is verified
                        type: string
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                              - not_open
                          join_url:
                            description: A confirmed guest’s personal link, which leads to the meeting
                            type:
                              - string
                              - 'null'
                          map_url:
                            type: string
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                  guest:
                    type: object
                    properties:
                      fullname:
                        type: string
                      business_email:
                        type: string
                      mobile_phone:
                        type:
                          - string
                          - 'null'
                      company_organization:
                        type: string
                      job_title:
                        type: string
                    required:
                      - fullname
                      - business_email
                      - mobile_phone
                      - company_organization
                      - job_title
                  questions:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        label:
                          type: string
                          description: For a consent, the words that are agreed to
                        type:
                          type: string
                          enum:
                            - text
                            - choice
                            - choices
                            - consent
                        options:
                          description: For choice and choices
                          type: array
                          items:
                            type: string
                        option_labels:
                          description: 'In a translation: how each option reads. An answer is still one of `options`.'
                          type: array
                          items:
                            type: string
                        required:
                          type: boolean
                      required:
                        - key
                        - label
                        - type
                        - required
                  answers:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      anyOf:
                        - type: string
                        - type: array
                          items:
                            type: string
                        - type: boolean
                    description: 'By key: text for text and choice, a list for choices, true or false for a consent'
                  consents:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        wording:
                          type: string
                        given_at:
                          type: string
                          format: date-time
                        withdrawn_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                      required:
                        - key
                        - wording
                        - given_at
                        - withdrawn_at
                    description: Each that they ever gave, though its question may have gone. One can be withdrawn at any time.
                  ticket:
                    description: For a confirmed guest of an event with a venue
                    type: object
                    properties:
                      code:
                        type: string
                      qr_path:
                        type: string
                        description: SVG path data, with no quiet zone
                      qr_size:
                        type: integer
                        description: Modules on a side
                    required:
                      - code
                      - qr_path
                      - qr_size
                  certificate:
                    description: The paths of the page that verifies it and of its file, while it stands
                    type: object
                    properties:
                      page:
                        type: string
                      pdf:
                        type: string
                    required:
                      - page
                      - pdf
                  can_edit:
                    type: boolean
                  can_pass_on:
                    type: boolean
                  passing_to:
                    description: The address that their seat is on offer to
                    type:
                      - string
                      - 'null'
                  materials:
                    type: array
                    items:
                      type: object
                      properties:
                        label:
                          type: string
                        url:
                          type: string
                      required:
                        - label
                        - url
                    description: Once the event is over
                required:
                  - status
                  - situation
                  - guest
                  - questions
                  - answers
                  - consents
                  - can_edit
                  - can_pass_on
                  - passing_to
                  - materials
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/guest/{token}/withdraw:
    post:
      operationId: withdrawConsent
      tags:
        - Guests’ pages
      summary: Withdraw one consent
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                consent:
                  type: string
                language:
                  description: Of the answer, and of the mails that a form leads to. Any other value is English.
                  type: string
                  enum:
                    - en
                    - id
              required:
                - consent
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  situation:
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - in_review
                          - invited
                          - seat_offered
                          - declined
                          - invitation_ended
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - seat_transferred
                          - address_corrected
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - accept
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      own_page:
                        description: The path of the guest’s own page, once their address is verified
                        type: string
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                              - not_open
                          join_url:
                            description: A confirmed guest’s personal link, which leads to the meeting
                            type:
                              - string
                              - 'null'
                          map_url:
                            type: string
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                  guest:
                    type: object
                    properties:
                      fullname:
                        type: string
                      business_email:
                        type: string
                      mobile_phone:
                        type:
                          - string
                          - 'null'
                      company_organization:
                        type: string
                      job_title:
                        type: string
                    required:
                      - fullname
                      - business_email
                      - mobile_phone
                      - company_organization
                      - job_title
                  questions:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        label:
                          type: string
                          description: For a consent, the words that are agreed to
                        type:
                          type: string
                          enum:
                            - text
                            - choice
                            - choices
                            - consent
                        options:
                          description: For choice and choices
                          type: array
                          items:
                            type: string
                        option_labels:
                          description: 'In a translation: how each option reads. An answer is still one of `options`.'
                          type: array
                          items:
                            type: string
                        required:
                          type: boolean
                      required:
                        - key
                        - label
                        - type
                        - required
                  answers:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      anyOf:
                        - type: string
                        - type: array
                          items:
                            type: string
                        - type: boolean
                    description: 'By key: text for text and choice, a list for choices, true or false for a consent'
                  consents:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        wording:
                          type: string
                        given_at:
                          type: string
                          format: date-time
                        withdrawn_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                      required:
                        - key
                        - wording
                        - given_at
                        - withdrawn_at
                    description: Each that they ever gave, though its question may have gone. One can be withdrawn at any time.
                  ticket:
                    description: For a confirmed guest of an event with a venue
                    type: object
                    properties:
                      code:
                        type: string
                      qr_path:
                        type: string
                        description: SVG path data, with no quiet zone
                      qr_size:
                        type: integer
                        description: Modules on a side
                    required:
                      - code
                      - qr_path
                      - qr_size
                  certificate:
                    description: The paths of the page that verifies it and of its file, while it stands
                    type: object
                    properties:
                      page:
                        type: string
                      pdf:
                        type: string
                    required:
                      - page
                      - pdf
                  can_edit:
                    type: boolean
                  can_pass_on:
                    type: boolean
                  passing_to:
                    description: The address that their seat is on offer to
                    type:
                      - string
                      - 'null'
                  materials:
                    type: array
                    items:
                      type: object
                      properties:
                        label:
                          type: string
                        url:
                          type: string
                      required:
                        - label
                        - url
                    description: Once the event is over
                required:
                  - status
                  - situation
                  - guest
                  - questions
                  - answers
                  - consents
                  - can_edit
                  - can_pass_on
                  - passing_to
                  - materials
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/guest/{token}/pass:
    post:
      operationId: offerOwnSeat
      tags:
        - Guests’ pages
      summary: Offer their seat to a colleague, and keep it until then
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                colleague_email:
                  type: string
                language:
                  description: Of the answer, and of the mails that a form leads to. Any other value is English.
                  type: string
                  enum:
                    - en
                    - id
              required:
                - colleague_email
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  situation:
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - in_review
                          - invited
                          - seat_offered
                          - declined
                          - invitation_ended
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - seat_transferred
                          - address_corrected
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - accept
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      own_page:
                        description: The path of the guest’s own page, once their address is verified
                        type: string
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                              - not_open
                          join_url:
                            description: A confirmed guest’s personal link, which leads to the meeting
                            type:
                              - string
                              - 'null'
                          map_url:
                            type: string
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                  guest:
                    type: object
                    properties:
                      fullname:
                        type: string
                      business_email:
                        type: string
                      mobile_phone:
                        type:
                          - string
                          - 'null'
                      company_organization:
                        type: string
                      job_title:
                        type: string
                    required:
                      - fullname
                      - business_email
                      - mobile_phone
                      - company_organization
                      - job_title
                  questions:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        label:
                          type: string
                          description: For a consent, the words that are agreed to
                        type:
                          type: string
                          enum:
                            - text
                            - choice
                            - choices
                            - consent
                        options:
                          description: For choice and choices
                          type: array
                          items:
                            type: string
                        option_labels:
                          description: 'In a translation: how each option reads. An answer is still one of `options`.'
                          type: array
                          items:
                            type: string
                        required:
                          type: boolean
                      required:
                        - key
                        - label
                        - type
                        - required
                  answers:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      anyOf:
                        - type: string
                        - type: array
                          items:
                            type: string
                        - type: boolean
                    description: 'By key: text for text and choice, a list for choices, true or false for a consent'
                  consents:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        wording:
                          type: string
                        given_at:
                          type: string
                          format: date-time
                        withdrawn_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                      required:
                        - key
                        - wording
                        - given_at
                        - withdrawn_at
                    description: Each that they ever gave, though its question may have gone. One can be withdrawn at any time.
                  ticket:
                    description: For a confirmed guest of an event with a venue
                    type: object
                    properties:
                      code:
                        type: string
                      qr_path:
                        type: string
                        description: SVG path data, with no quiet zone
                      qr_size:
                        type: integer
                        description: Modules on a side
                    required:
                      - code
                      - qr_path
                      - qr_size
                  certificate:
                    description: The paths of the page that verifies it and of its file, while it stands
                    type: object
                    properties:
                      page:
                        type: string
                      pdf:
                        type: string
                    required:
                      - page
                      - pdf
                  can_edit:
                    type: boolean
                  can_pass_on:
                    type: boolean
                  passing_to:
                    description: The address that their seat is on offer to
                    type:
                      - string
                      - 'null'
                  materials:
                    type: array
                    items:
                      type: object
                      properties:
                        label:
                          type: string
                        url:
                          type: string
                      required:
                        - label
                        - url
                    description: Once the event is over
                required:
                  - status
                  - situation
                  - guest
                  - questions
                  - answers
                  - consents
                  - can_edit
                  - can_pass_on
                  - passing_to
                  - materials
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/guest/{token}/keep:
    post:
      operationId: takeBackOffer
      tags:
        - Guests’ pages
      summary: Take that offer back
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  situation:
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - in_review
                          - invited
                          - seat_offered
                          - declined
                          - invitation_ended
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - seat_transferred
                          - address_corrected
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - accept
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      own_page:
                        description: The path of the guest’s own page, once their address is verified
                        type: string
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                              - not_open
                          join_url:
                            description: A confirmed guest’s personal link, which leads to the meeting
                            type:
                              - string
                              - 'null'
                          map_url:
                            type: string
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                  guest:
                    type: object
                    properties:
                      fullname:
                        type: string
                      business_email:
                        type: string
                      mobile_phone:
                        type:
                          - string
                          - 'null'
                      company_organization:
                        type: string
                      job_title:
                        type: string
                    required:
                      - fullname
                      - business_email
                      - mobile_phone
                      - company_organization
                      - job_title
                  questions:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        label:
                          type: string
                          description: For a consent, the words that are agreed to
                        type:
                          type: string
                          enum:
                            - text
                            - choice
                            - choices
                            - consent
                        options:
                          description: For choice and choices
                          type: array
                          items:
                            type: string
                        option_labels:
                          description: 'In a translation: how each option reads. An answer is still one of `options`.'
                          type: array
                          items:
                            type: string
                        required:
                          type: boolean
                      required:
                        - key
                        - label
                        - type
                        - required
                  answers:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      anyOf:
                        - type: string
                        - type: array
                          items:
                            type: string
                        - type: boolean
                    description: 'By key: text for text and choice, a list for choices, true or false for a consent'
                  consents:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        wording:
                          type: string
                        given_at:
                          type: string
                          format: date-time
                        withdrawn_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                      required:
                        - key
                        - wording
                        - given_at
                        - withdrawn_at
                    description: Each that they ever gave, though its question may have gone. One can be withdrawn at any time.
                  ticket:
                    description: For a confirmed guest of an event with a venue
                    type: object
                    properties:
                      code:
                        type: string
                      qr_path:
                        type: string
                        description: SVG path data, with no quiet zone
                      qr_size:
                        type: integer
                        description: Modules on a side
                    required:
                      - code
                      - qr_path
                      - qr_size
                  certificate:
                    description: The paths of the page that verifies it and of its file, while it stands
                    type: object
                    properties:
                      page:
                        type: string
                      pdf:
                        type: string
                    required:
                      - page
                      - pdf
                  can_edit:
                    type: boolean
                  can_pass_on:
                    type: boolean
                  passing_to:
                    description: The address that their seat is on offer to
                    type:
                      - string
                      - 'null'
                  materials:
                    type: array
                    items:
                      type: object
                      properties:
                        label:
                          type: string
                        url:
                          type: string
                      required:
                        - label
                        - url
                    description: Once the event is over
                required:
                  - status
                  - situation
                  - guest
                  - questions
                  - answers
                  - consents
                  - can_edit
                  - can_pass_on
                  - passing_to
                  - materials
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/guest/{token}/cancel:
    post:
      operationId: cancelOwnRegistration
      tags:
        - Guests’ pages
      summary: Cancel
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  situation:
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - in_review
                          - invited
                          - seat_offered
                          - declined
                          - invitation_ended
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - seat_transferred
                          - address_corrected
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - accept
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      own_page:
                        description: The path of the guest’s own page, once their address is verified
                        type: string
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                              - not_open
                          join_url:
                            description: A confirmed guest’s personal link, which leads to the meeting
                            type:
                              - string
                              - 'null'
                          map_url:
                            type: string
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                  guest:
                    type: object
                    properties:
                      fullname:
                        type: string
                      business_email:
                        type: string
                      mobile_phone:
                        type:
                          - string
                          - 'null'
                      company_organization:
                        type: string
                      job_title:
                        type: string
                    required:
                      - fullname
                      - business_email
                      - mobile_phone
                      - company_organization
                      - job_title
                  questions:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        label:
                          type: string
                          description: For a consent, the words that are agreed to
                        type:
                          type: string
                          enum:
                            - text
                            - choice
                            - choices
                            - consent
                        options:
                          description: For choice and choices
                          type: array
                          items:
                            type: string
                        option_labels:
                          description: 'In a translation: how each option reads. An answer is still one of `options`.'
                          type: array
                          items:
                            type: string
                        required:
                          type: boolean
                      required:
                        - key
                        - label
                        - type
                        - required
                  answers:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      anyOf:
                        - type: string
                        - type: array
                          items:
                            type: string
                        - type: boolean
                    description: 'By key: text for text and choice, a list for choices, true or false for a consent'
                  consents:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        wording:
                          type: string
                        given_at:
                          type: string
                          format: date-time
                        withdrawn_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                      required:
                        - key
                        - wording
                        - given_at
                        - withdrawn_at
                    description: Each that they ever gave, though its question may have gone. One can be withdrawn at any time.
                  ticket:
                    description: For a confirmed guest of an event with a venue
                    type: object
                    properties:
                      code:
                        type: string
                      qr_path:
                        type: string
                        description: SVG path data, with no quiet zone
                      qr_size:
                        type: integer
                        description: Modules on a side
                    required:
                      - code
                      - qr_path
                      - qr_size
                  certificate:
                    description: The paths of the page that verifies it and of its file, while it stands
                    type: object
                    properties:
                      page:
                        type: string
                      pdf:
                        type: string
                    required:
                      - page
                      - pdf
                  can_edit:
                    type: boolean
                  can_pass_on:
                    type: boolean
                  passing_to:
                    description: The address that their seat is on offer to
                    type:
                      - string
                      - 'null'
                  materials:
                    type: array
                    items:
                      type: object
                      properties:
                        label:
                          type: string
                        url:
                          type: string
                      required:
                        - label
                        - url
                    description: Once the event is over
                required:
                  - status
                  - situation
                  - guest
                  - questions
                  - answers
                  - consents
                  - can_edit
                  - can_pass_on
                  - passing_to
                  - materials
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/invitation/{token}:
    get:
      operationId: getInvitation
      tags:
        - Guests’ pages
      summary: An invitation, or a colleague’s offer of their seat
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  situation:
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - in_review
                          - invited
                          - seat_offered
                          - declined
                          - invitation_ended
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - seat_transferred
                          - address_corrected
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - accept
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      own_page:
                        description: The path of the guest’s own page, once their address is verified
                        type: string
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                              - not_open
                          join_url:
                            description: A confirmed guest’s personal link, which leads to the meeting
                            type:
                              - string
                              - 'null'
                          map_url:
                            type: string
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                  guest:
                    type: object
                    properties:
                      fullname:
                        type: string
                      business_email:
                        type: string
                      mobile_phone:
                        type:
                          - string
                          - 'null'
                      company_organization:
                        type: string
                      job_title:
                        type: string
                    required:
                      - fullname
                      - business_email
                      - mobile_phone
                      - company_organization
                      - job_title
                  questions:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        label:
                          type: string
                          description: For a consent, the words that are agreed to
                        type:
                          type: string
                          enum:
                            - text
                            - choice
                            - choices
                            - consent
                        options:
                          description: For choice and choices
                          type: array
                          items:
                            type: string
                        option_labels:
                          description: 'In a translation: how each option reads. An answer is still one of `options`.'
                          type: array
                          items:
                            type: string
                        required:
                          type: boolean
                      required:
                        - key
                        - label
                        - type
                        - required
                  passed_by:
                    description: The address of the colleague whose seat it is. null when staff invited.
                    type:
                      - string
                      - 'null'
                  accept_by:
                    anyOf:
                      - type: string
                        format: date-time
                      - type: 'null'
                  needs_approval:
                    type: boolean
                required:
                  - status
                  - situation
                  - guest
                  - questions
                  - passed_by
                  - accept_by
                  - needs_approval
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    post:
      operationId: acceptInvitation
      tags:
        - Guests’ pages
      summary: Accept it; `situation` says what came of that
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                fullname:
                  type: string
                mobile_phone:
                  type:
                    - string
                    - 'null'
                company_organization:
                  type: string
                job_title:
                  type: string
                answers: {}
                language:
                  description: Of the answer, and of the mails that a form leads to. Any other value is English.
                  type: string
                  enum:
                    - en
                    - id
              required:
                - fullname
                - company_organization
                - job_title
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  situation:
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - in_review
                          - invited
                          - seat_offered
                          - declined
                          - invitation_ended
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - seat_transferred
                          - address_corrected
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - accept
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      own_page:
                        description: The path of the guest’s own page, once their address is verified
                        type: string
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                              - not_open
                          join_url:
                            description: A confirmed guest’s personal link, which leads to the meeting
                            type:
                              - string
                              - 'null'
                          map_url:
                            type: string
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                  guest:
                    type: object
                    properties:
                      fullname:
                        type: string
                      business_email:
                        type: string
                      mobile_phone:
                        type:
                          - string
                          - 'null'
                      company_organization:
                        type: string
                      job_title:
                        type: string
                    required:
                      - fullname
                      - business_email
                      - mobile_phone
                      - company_organization
                      - job_title
                  questions:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        label:
                          type: string
                          description: For a consent, the words that are agreed to
                        type:
                          type: string
                          enum:
                            - text
                            - choice
                            - choices
                            - consent
                        options:
                          description: For choice and choices
                          type: array
                          items:
                            type: string
                        option_labels:
                          description: 'In a translation: how each option reads. An answer is still one of `options`.'
                          type: array
                          items:
                            type: string
                        required:
                          type: boolean
                      required:
                        - key
                        - label
                        - type
                        - required
                  passed_by:
                    description: The address of the colleague whose seat it is. null when staff invited.
                    type:
                      - string
                      - 'null'
                  accept_by:
                    anyOf:
                      - type: string
                        format: date-time
                      - type: 'null'
                  needs_approval:
                    type: boolean
                required:
                  - status
                  - situation
                  - guest
                  - questions
                  - passed_by
                  - accept_by
                  - needs_approval
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/invitation/{token}/decline:
    post:
      operationId: turnDownInvitation
      tags:
        - Guests’ pages
      summary: Turn it down
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  situation:
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - in_review
                          - invited
                          - seat_offered
                          - declined
                          - invitation_ended
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - seat_transferred
                          - address_corrected
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - accept
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      own_page:
                        description: The path of the guest’s own page, once their address is verified
                        type: string
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                              - not_open
                          join_url:
                            description: A confirmed guest’s personal link, which leads to the meeting
                            type:
                              - string
                              - 'null'
                          map_url:
                            type: string
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                  guest:
                    type: object
                    properties:
                      fullname:
                        type: string
                      business_email:
                        type: string
                      mobile_phone:
                        type:
                          - string
                          - 'null'
                      company_organization:
                        type: string
                      job_title:
                        type: string
                    required:
                      - fullname
                      - business_email
                      - mobile_phone
                      - company_organization
                      - job_title
                  questions:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        label:
                          type: string
                          description: For a consent, the words that are agreed to
                        type:
                          type: string
                          enum:
                            - text
                            - choice
                            - choices
                            - consent
                        options:
                          description: For choice and choices
                          type: array
                          items:
                            type: string
                        option_labels:
                          description: 'In a translation: how each option reads. An answer is still one of `options`.'
                          type: array
                          items:
                            type: string
                        required:
                          type: boolean
                      required:
                        - key
                        - label
                        - type
                        - required
                  passed_by:
                    description: The address of the colleague whose seat it is. null when staff invited.
                    type:
                      - string
                      - 'null'
                  accept_by:
                    anyOf:
                      - type: string
                        format: date-time
                      - type: 'null'
                  needs_approval:
                    type: boolean
                required:
                  - status
                  - situation
                  - guest
                  - questions
                  - passed_by
                  - accept_by
                  - needs_approval
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/contact:
    post:
      operationId: requestDemo
      tags:
        - Leads
      summary: Request a demo
      parameters:
        - name: Idempotency-Key
          in: header
          required: false
          description: The same key with the same body gets the first answer again, for 24 hours.
          schema:
            type: string
        - name: x-attribution
          in: header
          required: false
          description: The visit’s `utm_*` values and `referrer_host`, as a query string.
          schema:
            type: string
        - name: x-draft-id
          in: header
          required: false
          description: Amends the lead that was stored for the same id, address and product in the last 24 hours.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                full_name:
                  type: string
                mobile_phone:
                  type: string
                business_email:
                  type: string
                company:
                  type: string
                job_title:
                  type: string
                selected_package:
                  type: string
                message:
                  type:
                    - string
                    - 'null'
                marketing_opt_in:
                  enum:
                    - 1
                    - 0
                    - '1'
                    - '0'
                    - true
                    - false
                language:
                  description: Of the answer, and of the mails that a form leads to. Any other value is English.
                  type: string
                  enum:
                    - en
                    - id
              required:
                - full_name
                - mobile_phone
                - business_email
                - company
                - job_title
                - selected_package
                - marketing_opt_in
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '415':
          description: unsupported_type
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/partner:
    post:
      operationId: applyAsPartner
      tags:
        - Leads
      summary: Apply to become a partner
      parameters:
        - name: Idempotency-Key
          in: header
          required: false
          description: The same key with the same body gets the first answer again, for 24 hours.
          schema:
            type: string
        - name: x-attribution
          in: header
          required: false
          description: The visit’s `utm_*` values and `referrer_host`, as a query string.
          schema:
            type: string
        - name: x-draft-id
          in: header
          required: false
          description: Amends the lead that was stored for the same id, address and product in the last 24 hours.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                full_name:
                  type: string
                phone:
                  type: string
                email:
                  type: string
                company:
                  type: string
                job_title:
                  type: string
                message:
                  type: string
                consent:
                  enum:
                    - 1
                    - 0
                    - '1'
                    - '0'
                    - true
                    - false
                language:
                  description: Of the answer, and of the mails that a form leads to. Any other value is English.
                  type: string
                  enum:
                    - en
                    - id
              required:
                - full_name
                - phone
                - email
                - company
                - job_title
                - message
                - consent
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '415':
          description: unsupported_type
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/blog:
    get:
      operationId: listArticles
      tags:
        - News
      summary: A page of articles, newest first; 6 by default
      parameters:
        - name: page
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 50
        - name: category_slug
          in: query
          required: false
          schema:
            type: string
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Article'
                  pagination:
                    type: object
                    properties:
                      totalPages:
                        type: integer
                    required:
                      - totalPages
                required:
                  - status
                  - data
                  - pagination
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/blog/latest:
    get:
      operationId: listLatestArticles
      tags:
        - News
      summary: The newest articles; 4 by default
      parameters:
        - name: page
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 50
        - name: id
          in: query
          required: false
          schema:
            description: The article to leave out
            type: string
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Article'
                required:
                  - status
                  - data
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/blog/related:
    get:
      operationId: listRelatedArticles
      tags:
        - News
      summary: Other articles of a category; 3 by default
      parameters:
        - name: page
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
        - name: limit
          in: query
          required: false
          schema:
            type: integer
            minimum: 1
            maximum: 50
        - name: id
          in: query
          required: false
          schema:
            description: The article to leave out
            type: string
        - name: category_slug
          in: query
          required: false
          schema:
            type: string
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Article'
                required:
                  - status
                  - data
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/blog/{slug}:
    get:
      operationId: getArticle
      tags:
        - News
      summary: One article
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    $ref: '#/components/schemas/Article'
                required:
                  - status
                  - data
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/blog_category:
    get:
      operationId: listCategories
      tags:
        - News
      summary: The categories that have articles
      parameters:
        - name: language
          in: query
          required: false
          schema:
            description: Of the answer, and of the mails that a form leads to. Any other value is English.
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Category'
                required:
                  - status
                  - data
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/content-index:
    get:
      operationId: getContentIndex
      tags:
        - Site
      summary: The slug and last change of every published event and article
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  events:
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        updated_at:
                          type: string
                          format: date-time
                      required:
                        - slug
                        - updated_at
                  articles:
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        updated_at:
                          type: string
                          format: date-time
                      required:
                        - slug
                        - updated_at
                required:
                  - status
                  - events
                  - articles
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /media/{id}/{name}:
    get:
      operationId: getImage
      tags:
        - Site
      summary: An image, as `WIDTH.webp` or `share.jpg`; it never changes
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: name
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            image/webp: {}
            image/jpeg: {}
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /media/{id}/{name}.pdf:
    get:
      operationId: getAttachment
      tags:
        - Site
      summary: An attachment, as a download
      description: 'The name is what the file is saved as: up to 80 lower-case letters, digits and hyphens.'
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: name
          in: path
          required: true
          schema:
            type: string
        - name: range
          in: header
          required: false
          description: One range of bytes. Answered with a 206, or a 416 if it lies past the end.
          schema:
            type: string
        - name: if-none-match
          in: header
          required: false
          description: The ETag of a copy. Answered with a 304.
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/pdf: {}
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/preview/{token}:
    get:
      operationId: getPreview
      tags:
        - Site
      summary: The event or article that a preview link shows
      description: Answered by core alone, for web’s page at `/preview/{token}`.
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                oneOf:
                  - type: object
                    properties:
                      status:
                        type: boolean
                        const: true
                      expires_at:
                        type: string
                        format: date-time
                      kind:
                        type: string
                        const: events
                      data:
                        $ref: '#/components/schemas/Event'
                    required:
                      - status
                      - expires_at
                      - kind
                      - data
                  - type: object
                    properties:
                      status:
                        type: boolean
                        const: true
                      expires_at:
                        type: string
                        format: date-time
                      kind:
                        type: string
                        const: news
                      data:
                        $ref: '#/components/schemas/Article'
                    required:
                      - status
                      - expires_at
                      - kind
                      - data
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/taken-down:
    get:
      operationId: listTakenDown
      tags:
        - Site
      summary: The pages and files that are no longer public, or not yet
      description: Answered by core alone, for web, which removes them from the copies that it serves in an outage.
      parameters:
        - name: if-none-match
          in: header
          required: false
          description: The last ETag. Core waits a second for a change, and then answers 304.
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  events:
                    type: array
                    items:
                      type: string
                    description: Slugs
                  articles:
                    type: array
                    items:
                      type: string
                    description: Slugs
                  files:
                    type: array
                    items:
                      type: string
                    description: Ids of pictures and attachments
                required:
                  - status
                  - events
                  - articles
                  - files
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/time:
    get:
      operationId: getTime
      tags:
        - Site
      summary: The server’s clock, for a page that waits for registration to open
      description: Answered by web; core has no such route.
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  now:
                    type: integer
                    description: Milliseconds since 1970
                required:
                  - status
                  - now
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/beacon:
    post:
      operationId: sendBeacon
      tags:
        - Site
      summary: Report a page view or web vitals
      description: Answered by web; core has no such route. At most 4 kB, under any content type.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
                - type: object
                  properties:
                    type:
                      type: string
                      const: pageview
                    url:
                      type: string
                      maxLength: 2000
                      format: starts_with
                      pattern: ^\/.*
                      description: Path and query string. Link tokens and email addresses are taken out on arrival.
                    device:
                      type: string
                      enum:
                        - mobile
                        - tablet
                        - desktop
                    referrer:
                      description: Where the visit came from. Only its origin is kept.
                      type: string
                      maxLength: 300
                  required:
                    - type
                    - url
                    - device
                - type: object
                  properties:
                    type:
                      type: string
                      const: vitals
                    url:
                      type: string
                      maxLength: 2000
                      format: starts_with
                      pattern: ^\/.*
                      description: Path and query string. Link tokens and email addresses are taken out on arrival.
                    device:
                      type: string
                      enum:
                        - mobile
                        - tablet
                        - desktop
                    vitals:
                      type: object
                      propertyNames:
                        type: string
                        enum:
                          - LCP
                          - INP
                          - CLS
                          - FCP
                          - TTFB
                      additionalProperties:
                        type: number
                        minimum: 0
                        maximum: 3600000
                      description: Milliseconds; CLS has no unit.
                  required:
                    - type
                    - url
                    - device
                    - vitals
      responses:
        '204':
          description: Done
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/opt-out/{token}:
    get:
      operationId: getOptOut
      tags:
        - Opting out
      summary: Whether this address has opted out of messages
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  email:
                    type: string
                  opted_out:
                    type: boolean
                    description: For this address, at every event
                required:
                  - status
                  - email
                  - opted_out
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    post:
      operationId: optOut
      tags:
        - Opting out
      summary: Stop messages to this address, at every event
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  email:
                    type: string
                  opted_out:
                    type: boolean
                    description: For this address, at every event
                required:
                  - status
                  - email
                  - opted_out
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/opt-out/{token}/undo:
    post:
      operationId: undoOptOut
      tags:
        - Opting out
      summary: Let messages reach it again
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  email:
                    type: string
                  opted_out:
                    type: boolean
                    description: For this address, at every event
                required:
                  - status
                  - email
                  - opted_out
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/join/{token}:
    get:
      operationId: getJoinLink
      tags:
        - Joining and certificates
      summary: Where a join link leads
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  situation:
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - in_review
                          - invited
                          - seat_offered
                          - declined
                          - invitation_ended
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - seat_transferred
                          - address_corrected
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - accept
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      own_page:
                        description: The path of the guest’s own page, once their address is verified
                        type: string
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                              - not_open
                          join_url:
                            description: A confirmed guest’s personal link, which leads to the meeting
                            type:
                              - string
                              - 'null'
                          map_url:
                            type: string
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                  is_confirmed:
                    type: boolean
                  meeting_url:
                    description: The event’s present join_url, for a confirmed guest
                    type:
                      - string
                      - 'null'
                  timing:
                    type: string
                    enum:
                      - early
                      - now
                      - late
                    description: Joining counts as attendance only at `now`
                  counts_from:
                    type: string
                    format: date-time
                  attended:
                    type: boolean
                required:
                  - status
                  - situation
                  - is_confirmed
                  - meeting_url
                  - timing
                  - counts_from
                  - attended
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    post:
      operationId: joinOnline
      tags:
        - Joining and certificates
      summary: The same, and around the event’s time it records attendance
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  situation:
                    type: object
                    properties:
                      reason:
                        type: string
                        enum:
                          - confirmed
                          - seat_held
                          - unverified
                          - waiting
                          - in_review
                          - invited
                          - seat_offered
                          - declined
                          - invitation_ended
                          - event_full
                          - hold_lapsed
                          - hold_released
                          - mailbox_unreachable
                          - registration_cancelled
                          - registration_replaced
                          - seat_transferred
                          - address_corrected
                          - registered_again
                          - event_cancelled
                          - event_unpublished
                          - event_started
                          - event_over
                      message:
                        type: string
                      changed:
                        type: boolean
                        description: Whether this very call changed the registration
                      next:
                        type: string
                        enum:
                          - confirm
                          - accept
                          - register
                          - join_waitlist
                          - get_mail_again
                          - view_event
                          - other_events
                      can_cancel:
                        type: boolean
                      hold_ends_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      own_page:
                        description: The path of the guest’s own page, once their address is verified
                        type: string
                      event:
                        type: object
                        properties:
                          id:
                            type:
                              - integer
                              - string
                          slug:
                            type: string
                          title:
                            type: string
                          event_type:
                            type: string
                            enum:
                              - online
                              - offline
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          event_location:
                            type:
                              - string
                              - 'null'
                          state:
                            type: string
                            enum:
                              - open
                              - waitlist
                              - full
                              - closed
                              - started
                              - over
                              - cancelled
                              - unpublished
                              - not_open
                          join_url:
                            description: A confirmed guest’s personal link, which leads to the meeting
                            type:
                              - string
                              - 'null'
                          map_url:
                            type: string
                        required:
                          - id
                          - slug
                          - title
                          - event_type
                          - event_date
                          - end_date
                          - event_location
                          - state
                          - join_url
                    required:
                      - reason
                      - message
                      - changed
                      - next
                      - can_cancel
                      - hold_ends_at
                      - event
                  is_confirmed:
                    type: boolean
                  meeting_url:
                    description: The event’s present join_url, for a confirmed guest
                    type:
                      - string
                      - 'null'
                  timing:
                    type: string
                    enum:
                      - early
                      - now
                      - late
                    description: Joining counts as attendance only at `now`
                  counts_from:
                    type: string
                    format: date-time
                  attended:
                    type: boolean
                required:
                  - status
                  - situation
                  - is_confirmed
                  - meeting_url
                  - timing
                  - counts_from
                  - attended
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/certificate/{token}:
    get:
      operationId: verifyCertificate
      tags:
        - Joining and certificates
      summary: What a certificate certifies
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  certificate:
                    anyOf:
                      - type: object
                        properties:
                          language:
                            type: string
                            enum:
                              - en
                              - id
                          name:
                            type: string
                          event_title:
                            type: string
                          event_date:
                            type: string
                            format: date-time
                          end_date:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                          time_zone:
                            type: string
                          hours:
                            type: number
                          issuer:
                            type: string
                          issued_at:
                            type: string
                            format: date-time
                        required:
                          - language
                          - name
                          - event_title
                          - event_date
                          - end_date
                          - time_zone
                          - hours
                          - issuer
                          - issued_at
                      - type: 'null'
                    description: As it was issued. null once it is withdrawn.
                required:
                  - status
                  - certificate
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /api/certificate/{token}/pdf:
    get:
      operationId: getCertificate
      tags:
        - Joining and certificates
      summary: Its file
      parameters:
        - name: token
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/pdf: {}
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/sign-in:
    get:
      operationId: getSignInWays
      tags:
        - Signing in
      summary: What the sign-in screen offers
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  brand_name:
                    type: string
                  single_sign_on:
                    type: boolean
                required:
                  - status
                  - brand_name
                  - single_sign_on
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/sign-in/mail:
    post:
      operationId: mailSignInLink
      tags:
        - Signing in
      summary: Mail a link, if the address is listed. The answer is the same if it is not.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
              required:
                - email
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/sign-in/link:
    post:
      operationId: spendSignInLink
      tags:
        - Signing in
      summary: Spend a link for a session
      description: The token is in the answer’s `x-session` header. A session sent with the call ends.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                token:
                  type: string
                email:
                  description: 'With the first admin’s link: their address'
                  type: string
              required:
                - token
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/sign-in/oidc:
    post:
      operationId: startSingleSignOn
      tags:
        - Signing in
      summary: Start a sign-in at the OpenID issuer
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  url:
                    type: string
                    description: Send the browser here
                  flow:
                    type: string
                    description: A secret for this browser to keep until it returns. Good for 15 minutes.
                required:
                  - status
                  - url
                  - flow
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/sign-in/oidc/return:
    post:
      operationId: finishSingleSignOn
      tags:
        - Signing in
      summary: Exchange the issuer’s code for a session
      description: The token is in the answer’s `x-session` header. A session sent with the call ends.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                flow:
                  type: string
                query:
                  type: string
                  description: Of the address that the issuer sent the browser to
              required:
                - flow
                - query
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '429':
          description: rate_limited
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/site:
    get:
      operationId: getSite
      tags:
        - 'Operator: content'
      summary: The site’s address and time zone
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  public_url:
                    type: string
                  time_zone:
                    type: string
                required:
                  - status
                  - public_url
                  - time_zone
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/media:
    post:
      operationId: uploadImage
      tags:
        - 'Operator: content'
      summary: Store an image of up to 15 MB, to be named as `image_id`
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/octet-stream: {}
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  id:
                    type: string
                    pattern: ^[0-9a-f]{32}$
                required:
                  - status
                  - id
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/attachments:
    post:
      operationId: uploadAttachment
      tags:
        - 'Operator: content'
      summary: Store a PDF of up to 25 MB, to be linked as `/media/{id}/{name}.pdf`
      description: One that nothing uses an hour after its latest upload may be deleted.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/pdf: {}
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  id:
                    type: string
                    description: The first 32 hex digits of the file’s SHA-256
                  size:
                    type: integer
                    description: In bytes
                required:
                  - status
                  - id
                  - size
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/files/{id}:
    get:
      operationId: downloadFile
      tags:
        - 'Operator: content'
      summary: An image as it is stored, or an attachment, public or not
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            image/webp: {}
            image/svg+xml: {}
            application/pdf: {}
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events:
    get:
      operationId: listAllEvents
      tags:
        - 'Operator: content'
      summary: Every event, with its seats
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: status
          in: query
          required: false
          schema:
            description: Drafts and scheduled events too
            type: string
            const: all
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        title:
                          type: string
                        url:
                          type: string
                          description: The address of the page
                        sample:
                          type: boolean
                        language:
                          description: Absent for English
                          type: string
                          enum:
                            - en
                            - id
                        translation:
                          type: object
                          properties:
                            language:
                              type: string
                              enum:
                                - en
                                - id
                            outdated:
                              type: boolean
                              description: The original’s words have changed since
                          required:
                            - language
                            - outdated
                        undated:
                          description: A draft with no date yet, in place of which is the time that it was saved
                          type: boolean
                          const: true
                        state:
                          type: string
                          enum:
                            - open
                            - full
                            - closed
                            - past
                            - cancelled
                            - unpublished
                            - draft
                            - scheduled
                        event_date:
                          type: string
                          format: date-time
                        max_participants:
                          type:
                            - integer
                            - 'null'
                        confirmed:
                          type: integer
                        pending:
                          type: integer
                        waiting:
                          type: integer
                        free:
                          description: null when unlimited
                          type:
                            - integer
                            - 'null'
                        unverified:
                          default: 0
                          description: Mailed a link, and holding nothing
                          type: integer
                        in_review:
                          description: Waiting for a decision. Left out when nobody is.
                          type: integer
                        unlisted:
                          type: boolean
                          const: true
                        approval:
                          type: boolean
                          const: true
                        opens_at:
                          description: While registration has yet to open
                          type: string
                          format: date-time
                      required:
                        - slug
                        - title
                        - url
                        - sample
                        - state
                        - event_date
                        - max_participants
                        - confirmed
                        - pending
                        - waiting
                        - free
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    post:
      operationId: publishEvents
      tags:
        - 'Operator: content'
      summary: 'Create or update events: all of them, or none'
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                events:
                  default: []
                  type: array
                  items:
                    type: object
                    properties:
                      slug:
                        type: string
                        maxLength: 120
                        pattern: ^[a-z0-9]+(?:-[a-z0-9]+)*$
                      language:
                        description: Of its own words. Left out, it stays as it is; at first, English.
                        type: string
                        enum:
                          - en
                          - id
                      title:
                        type: string
                        minLength: 1
                      event_type:
                        type: string
                        enum:
                          - online
                          - offline
                      event_date:
                        type: string
                        format: date-time
                      end_date:
                        default: null
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      registration_deadline:
                        type: string
                        format: date-time
                      event_location:
                        default: null
                        description: For an offline event
                        anyOf:
                          - type: string
                            minLength: 1
                          - type: 'null'
                      join_url:
                        default: null
                        description: Only confirmed attendees get it. An offline event that has one is hybrid.
                        anyOf:
                          - type: string
                            minLength: 1
                          - type: 'null'
                      max_participants:
                        default: null
                        description: null is unlimited
                        anyOf:
                          - type: integer
                            minimum: 1
                            maximum: 1000000
                          - type: 'null'
                      waitlist:
                        default: false
                        type: boolean
                      image_id:
                        default: null
                        anyOf:
                          - type: string
                            pattern: ^[0-9a-f]{32}$
                          - type: 'null'
                      publish_date:
                        description: It is hidden until then. Left out, it stays as it is.
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      registration_opens:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                        description: Nobody can register before it
                      hold:
                        anyOf:
                          - type: integer
                            minimum: 1
                            maximum: 2592000
                          - type: 'null'
                        description: In seconds, in place of CONFIRMATION_TTL
                      visibility:
                        type: string
                        enum:
                          - listed
                          - unlisted
                      approval:
                        type: boolean
                      blocked_domains:
                        maxItems: 200
                        type: array
                        items:
                          type: string
                        description: With their subdomains
                      business_email_only:
                        type: boolean
                      map_url:
                        anyOf:
                          - type: string
                            minLength: 1
                          - type: 'null'
                      speakers:
                        maxItems: 30
                        type: array
                        items:
                          type: object
                          properties:
                            name:
                              type: string
                              minLength: 1
                            role:
                              default: null
                              anyOf:
                                - type: string
                                  minLength: 1
                                - type: 'null'
                            photo_id:
                              default: null
                              anyOf:
                                - type: string
                                  pattern: ^[0-9a-f]{32}$
                                - type: 'null'
                          required:
                            - name
                          additionalProperties: false
                      partners:
                        maxItems: 30
                        type: array
                        items:
                          type: object
                          properties:
                            name:
                              type: string
                              minLength: 1
                            logo_id:
                              default: null
                              anyOf:
                                - type: string
                                  pattern: ^[0-9a-f]{32}$
                                - type: 'null'
                            url:
                              default: null
                              anyOf:
                                - type: string
                                  minLength: 1
                                - type: 'null'
                          required:
                            - name
                          additionalProperties: false
                      questions:
                        maxItems: 20
                        type: array
                        items:
                          type: object
                          properties:
                            key:
                              type: string
                              maxLength: 40
                              pattern: ^[a-z][a-z0-9_]*$
                            label:
                              type: string
                              minLength: 1
                              description: For a consent, the words that are agreed to
                            type:
                              type: string
                              enum:
                                - text
                                - choice
                                - choices
                                - consent
                            options:
                              description: For choice and choices
                              maxItems: 50
                              type: array
                              items:
                                type: string
                                minLength: 1
                            required:
                              default: false
                              type: boolean
                          required:
                            - key
                            - label
                            - type
                          additionalProperties: false
                      materials:
                        maxItems: 20
                        type: array
                        items:
                          type: object
                          properties:
                            label:
                              type: string
                              minLength: 1
                            file_id:
                              default: null
                              description: A PDF
                              anyOf:
                                - type: string
                                  pattern: ^[0-9a-f]{32}$
                                - type: 'null'
                            url:
                              default: null
                              anyOf:
                                - type: string
                                  minLength: 1
                                - type: 'null'
                          required:
                            - label
                          additionalProperties: false
                        description: Mailed to the guests once the event is over
                      certificate_hours:
                        anyOf:
                          - type: number
                            exclusiveMinimum: 0
                            maximum: 1000
                          - type: 'null'
                      description:
                        description: HTML, which is then its own source. Give this or `source`.
                        type: string
                      source:
                        type: object
                        properties:
                          format:
                            type: string
                            enum:
                              - markdown
                              - html
                          text:
                            type: string
                          files:
                            default: {}
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: object
                              properties:
                                id:
                                  type: string
                                  pattern: ^[0-9a-f]{32}$
                                width:
                                  description: Of a picture, before it was stored
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                                height:
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                              required:
                                - id
                              additionalProperties: false
                            description: What each picture or PDF that the text names is stored as
                        required:
                          - format
                          - text
                        additionalProperties: false
                      draft:
                        description: Keep it as the slug’s draft, and leave the site as it is
                        type: boolean
                      version:
                        description: The version that was edited, or 0 for a new page. Refused if there is a later one; left out, refused over an edit made in the console.
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                      overwrite:
                        description: Replace whatever is there, whoever edited it
                        type: boolean
                      working_copy:
                        description: Names the copy that was edited, whose own later versions do not count against `version`
                        type: string
                        pattern: ^[a-z\d]{1,32}$
                      slug_from:
                        description: 'For a slug that nobody chose: a page there with another title and another date is not replaced'
                        type: string
                        enum:
                          - file_name
                          - index_folder
                      keep_down:
                        description: Leave the page alone if it has been taken down
                        type: boolean
                    required:
                      - slug
                      - title
                      - event_type
                      - event_date
                      - registration_deadline
                    additionalProperties: false
                    description: Of `registration_opens` and the fields after it, one that is left out stays as it is
                translations:
                  default: []
                  type: array
                  items:
                    type: object
                    properties:
                      version:
                        description: The version that was edited, or 0 for a new page. Refused if there is a later one; left out, refused over an edit made in the console.
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                      overwrite:
                        description: Replace whatever is there, whoever edited it
                        type: boolean
                      working_copy:
                        description: Names the copy that was edited, whose own later versions do not count against `version`
                        type: string
                        pattern: ^[a-z\d]{1,32}$
                      translates:
                        type: string
                        maxLength: 120
                        pattern: ^[a-z0-9]+(?:-[a-z0-9]+)*$
                        description: A page that is there, or is in the same request
                      language:
                        description: The one that the original is not in
                        type: string
                        enum:
                          - en
                          - id
                      title:
                        type: string
                        minLength: 1
                      source:
                        type: object
                        properties:
                          format:
                            type: string
                            enum:
                              - markdown
                              - html
                          text:
                            type: string
                          files:
                            default: {}
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: object
                              properties:
                                id:
                                  type: string
                                  pattern: ^[0-9a-f]{32}$
                                width:
                                  description: Of a picture, before it was stored
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                                height:
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                              required:
                                - id
                              additionalProperties: false
                            description: What each picture or PDF that the text names is stored as
                        required:
                          - format
                          - text
                        additionalProperties: false
                      checked:
                        description: What has not changed in it is right for the original as it is now
                        type: boolean
                      based_on:
                        description: From `editing`. Refused if the original’s words have changed since.
                        type: string
                        maxLength: 64
                      event_location:
                        anyOf:
                          - type: string
                            minLength: 1
                          - type: 'null'
                      questions:
                        maxItems: 20
                        type: array
                        items:
                          type: object
                          properties:
                            key:
                              type: string
                              minLength: 1
                            label:
                              type: string
                              minLength: 1
                            options:
                              description: In the original’s words. Left out, all of them in their order.
                              maxItems: 50
                              type: array
                              items:
                                type: string
                                minLength: 1
                            option_labels:
                              description: How each of those reads
                              maxItems: 50
                              type: array
                              items:
                                type: string
                                minLength: 1
                          required:
                            - key
                            - label
                          additionalProperties: false
                      speakers:
                        maxItems: 30
                        type: array
                        items:
                          type: object
                          properties:
                            name:
                              type: string
                              minLength: 1
                              description: As in the original
                            role:
                              default: null
                              anyOf:
                                - type: string
                                  minLength: 1
                                - type: 'null'
                            shown_as:
                              default: null
                              description: For a name that is itself words, such as a post
                              anyOf:
                                - type: string
                                  minLength: 1
                                - type: 'null'
                          required:
                            - name
                          additionalProperties: false
                      materials:
                        maxItems: 20
                        type: array
                        items:
                          type: object
                          properties:
                            original:
                              default: null
                              description: Its label in the original. Left out, the one in the same place.
                              anyOf:
                                - type: string
                                  minLength: 1
                                - type: 'null'
                            label:
                              type: string
                              minLength: 1
                          required:
                            - label
                          additionalProperties: false
                    required:
                      - translates
                      - title
                      - source
                    additionalProperties: false
                dry_run:
                  default: false
                  description: Answer as usual, but change nothing and mail nobody
                  type: boolean
                preview:
                  default: false
                  description: 'With `dry_run`: answer with a link that shows each page for a day'
                  type: boolean
                show_mail:
                  description: Answer with `mail`, and leave the lists of addresses empty
                  type: boolean
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  translations:
                    description: If any were given. They mail nobody.
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        url:
                          type: string
                          description: The address of the page
                        outcome:
                          type: string
                          enum:
                            - created
                            - updated
                            - unchanged
                        version:
                          description: The page’s, afterwards. Null where there is only a draft.
                          type:
                            - integer
                            - 'null'
                        keeps_draft:
                          type: boolean
                          description: Whether the slug still has a draft, which was not what was published
                        notes:
                          type: array
                          items:
                            type: object
                            properties:
                              field:
                                description: Unless it is about the text
                                type: string
                              line:
                                description: Of the text
                                type: integer
                              message:
                                type: string
                            required:
                              - message
                          description: What will not appear as written, and what becomes of answers
                        preview_url:
                          type:
                            - string
                            - 'null'
                        index:
                          type: integer
                          description: Its place in the request, from 0
                        language:
                          type: string
                          enum:
                            - en
                            - id
                        outdated:
                          type: boolean
                          description: The original’s words have changed since
                      required:
                        - slug
                        - url
                        - outcome
                        - version
                        - keeps_draft
                        - notes
                        - preview_url
                        - index
                        - language
                        - outdated
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        url:
                          type: string
                          description: The address of the page
                        outcome:
                          type: string
                          enum:
                            - created
                            - updated
                            - unchanged
                        changes:
                          type: array
                          items:
                            type: object
                            properties:
                              field:
                                type: string
                              from: {}
                              to: {}
                            required:
                              - field
                              - from
                              - to
                        version:
                          description: The page’s, afterwards. Null where there is only a draft.
                          type:
                            - integer
                            - 'null'
                        draft:
                          type: boolean
                          description: If so, `outcome` is the draft’s
                        stays_down:
                          type: boolean
                          description: Left alone, by `keep_down`
                        keeps_draft:
                          type: boolean
                          description: Whether the slug still has a draft, which was not what was published
                        notes:
                          type: array
                          items:
                            type: object
                            properties:
                              field:
                                description: Unless it is about the text
                                type: string
                              line:
                                description: Of the text
                                type: integer
                              message:
                                type: string
                            required:
                              - message
                          description: What will not appear as written, and what becomes of answers
                        preview_url:
                          type:
                            - string
                            - 'null'
                        index:
                          type: integer
                          description: Its place in the request, from 0
                        cancelled:
                          type: boolean
                        seats_taken:
                          type: integer
                        mailed:
                          type: object
                          properties:
                            updated_invite:
                              type: array
                              items:
                                type: string
                              description: Email addresses
                            offered_seat:
                              type: array
                              items:
                                type: string
                              description: Email addresses
                            told_of_change:
                              default: []
                              description: Those with a held seat, a place in line or a request in review
                              type: array
                              items:
                                type: string
                            materials:
                              description: The guests of an ended event that is given its first materials
                              type: array
                              items:
                                type: string
                          required:
                            - updated_invite
                            - offered_seat
                        mail:
                          description: With `show_mail`, and whenever materials are mailed
                          type: object
                          properties:
                            people:
                              type: integer
                            letters:
                              type: array
                              items:
                                type: object
                                properties:
                                  readers:
                                    type: string
                                    enum:
                                      - confirmed
                                      - pending
                                      - waiting
                                      - in_review
                                      - offered
                                      - guests
                                      - everyone
                                  count:
                                    type: integer
                                  subject:
                                    type: string
                                  heading:
                                    type: string
                                  paragraphs:
                                    type: array
                                    items:
                                      type: string
                                  button:
                                    type:
                                      - string
                                      - 'null'
                                  details:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        label:
                                          type: string
                                        value:
                                          type: string
                                      required:
                                        - label
                                        - value
                                  closing:
                                    type: array
                                    items:
                                      type: string
                                required:
                                  - readers
                                  - count
                                  - subject
                                  - heading
                                  - paragraphs
                                  - button
                                  - details
                                  - closing
                              description: Without names or links
                          required:
                            - people
                            - letters
                      required:
                        - slug
                        - url
                        - outcome
                        - changes
                        - version
                        - draft
                        - stays_down
                        - keeps_draft
                        - notes
                        - preview_url
                        - index
                        - cancelled
                        - seats_taken
                        - mailed
                required:
                  - status
                  - data
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/cancel:
    post:
      operationId: cancelEvent
      tags:
        - 'Operator: content'
      summary: Call an event off, and mail everyone registered or waiting
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                dry_run:
                  default: false
                  description: Answer as usual, but change nothing and mail nobody
                  type: boolean
                show_mail:
                  description: Answer with `mail`, and leave the lists of addresses empty
                  type: boolean
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  url:
                    type: string
                    description: The address of the page
                  already_cancelled:
                    type: boolean
                  mailed:
                    type: array
                    items:
                      type: string
                    description: Email addresses
                  mail:
                    type: object
                    properties:
                      people:
                        type: integer
                      letters:
                        type: array
                        items:
                          type: object
                          properties:
                            readers:
                              type: string
                              enum:
                                - confirmed
                                - pending
                                - waiting
                                - in_review
                                - offered
                                - guests
                                - everyone
                            count:
                              type: integer
                            subject:
                              type: string
                            heading:
                              type: string
                            paragraphs:
                              type: array
                              items:
                                type: string
                            button:
                              type:
                                - string
                                - 'null'
                            details:
                              type: array
                              items:
                                type: object
                                properties:
                                  label:
                                    type: string
                                  value:
                                    type: string
                                required:
                                  - label
                                  - value
                            closing:
                              type: array
                              items:
                                type: string
                          required:
                            - readers
                            - count
                            - subject
                            - heading
                            - paragraphs
                            - button
                            - details
                            - closing
                        description: Without names or links
                    required:
                      - people
                      - letters
                required:
                  - status
                  - url
                  - already_cancelled
                  - mailed
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: closed
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}:
    delete:
      operationId: unpublishEvent
      tags:
        - 'Operator: content'
      summary: Take an event off the site; its registrations stay
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: translation
          in: query
          required: false
          schema:
            description: Its translation, in place of the page itself
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  registrations_kept:
                    default: 0
                    description: Confirmed, pending, waiting and in review
                    type: integer
                required:
                  - status
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/news:
    get:
      operationId: listAllArticles
      tags:
        - 'Operator: content'
      summary: Every article, scheduled and unpublished ones too
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: status
          in: query
          required: false
          schema:
            description: Drafts and scheduled events too
            type: string
            const: all
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        title:
                          type: string
                        url:
                          type: string
                          description: The address of the page
                        sample:
                          type: boolean
                        language:
                          description: Absent for English
                          type: string
                          enum:
                            - en
                            - id
                        translation:
                          type: object
                          properties:
                            language:
                              type: string
                              enum:
                                - en
                                - id
                            outdated:
                              type: boolean
                              description: The original’s words have changed since
                          required:
                            - language
                            - outdated
                        undated:
                          description: A draft with no date yet, in place of which is the time that it was saved
                          type: boolean
                          const: true
                        state:
                          type: string
                          enum:
                            - published
                            - scheduled
                            - unpublished
                            - draft
                        category:
                          type: string
                        publish_date:
                          type: string
                          format: date-time
                      required:
                        - slug
                        - title
                        - url
                        - sample
                        - state
                        - category
                        - publish_date
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    post:
      operationId: publishArticles
      tags:
        - 'Operator: content'
      summary: 'Create or update articles: all of them, or none'
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                articles:
                  default: []
                  type: array
                  items:
                    type: object
                    properties:
                      slug:
                        type: string
                        maxLength: 120
                        pattern: ^[a-z0-9]+(?:-[a-z0-9]+)*$
                      language:
                        description: Of its own words. Left out, it stays as it is; at first, English.
                        type: string
                        enum:
                          - en
                          - id
                      title:
                        type: string
                        minLength: 1
                      category:
                        type: string
                        minLength: 1
                      publish_date:
                        type: string
                        format: date-time
                      image_id:
                        default: null
                        anyOf:
                          - type: string
                            pattern: ^[0-9a-f]{32}$
                          - type: 'null'
                      content:
                        description: HTML, which is then its own source. Give this or `source`.
                        type: string
                      source:
                        type: object
                        properties:
                          format:
                            type: string
                            enum:
                              - markdown
                              - html
                          text:
                            type: string
                          files:
                            default: {}
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: object
                              properties:
                                id:
                                  type: string
                                  pattern: ^[0-9a-f]{32}$
                                width:
                                  description: Of a picture, before it was stored
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                                height:
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                              required:
                                - id
                              additionalProperties: false
                            description: What each picture or PDF that the text names is stored as
                        required:
                          - format
                          - text
                        additionalProperties: false
                      draft:
                        description: Keep it as the slug’s draft, and leave the site as it is
                        type: boolean
                      version:
                        description: The version that was edited, or 0 for a new page. Refused if there is a later one; left out, refused over an edit made in the console.
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                      overwrite:
                        description: Replace whatever is there, whoever edited it
                        type: boolean
                      working_copy:
                        description: Names the copy that was edited, whose own later versions do not count against `version`
                        type: string
                        pattern: ^[a-z\d]{1,32}$
                      slug_from:
                        description: 'For a slug that nobody chose: a page there with another title and another date is not replaced'
                        type: string
                        enum:
                          - file_name
                          - index_folder
                      keep_down:
                        description: Leave the page alone if it has been taken down
                        type: boolean
                    required:
                      - slug
                      - title
                      - category
                      - publish_date
                    additionalProperties: false
                translations:
                  default: []
                  type: array
                  items:
                    type: object
                    properties:
                      version:
                        description: The version that was edited, or 0 for a new page. Refused if there is a later one; left out, refused over an edit made in the console.
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                      overwrite:
                        description: Replace whatever is there, whoever edited it
                        type: boolean
                      working_copy:
                        description: Names the copy that was edited, whose own later versions do not count against `version`
                        type: string
                        pattern: ^[a-z\d]{1,32}$
                      translates:
                        type: string
                        maxLength: 120
                        pattern: ^[a-z0-9]+(?:-[a-z0-9]+)*$
                        description: A page that is there, or is in the same request
                      language:
                        description: The one that the original is not in
                        type: string
                        enum:
                          - en
                          - id
                      title:
                        type: string
                        minLength: 1
                      source:
                        type: object
                        properties:
                          format:
                            type: string
                            enum:
                              - markdown
                              - html
                          text:
                            type: string
                          files:
                            default: {}
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: object
                              properties:
                                id:
                                  type: string
                                  pattern: ^[0-9a-f]{32}$
                                width:
                                  description: Of a picture, before it was stored
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                                height:
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                              required:
                                - id
                              additionalProperties: false
                            description: What each picture or PDF that the text names is stored as
                        required:
                          - format
                          - text
                        additionalProperties: false
                      checked:
                        description: What has not changed in it is right for the original as it is now
                        type: boolean
                      based_on:
                        description: From `editing`. Refused if the original’s words have changed since.
                        type: string
                        maxLength: 64
                      category:
                        anyOf:
                          - type: string
                            minLength: 1
                          - type: 'null'
                    required:
                      - translates
                      - title
                      - source
                    additionalProperties: false
                dry_run:
                  default: false
                  description: Answer as usual, but change nothing and mail nobody
                  type: boolean
                preview:
                  default: false
                  description: 'With `dry_run`: answer with a link that shows each page for a day'
                  type: boolean
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        url:
                          type: string
                          description: The address of the page
                        outcome:
                          type: string
                          enum:
                            - created
                            - updated
                            - unchanged
                        changes:
                          type: array
                          items:
                            type: object
                            properties:
                              field:
                                type: string
                              from: {}
                              to: {}
                            required:
                              - field
                              - from
                              - to
                        version:
                          description: The page’s, afterwards. Null where there is only a draft.
                          type:
                            - integer
                            - 'null'
                        draft:
                          type: boolean
                          description: If so, `outcome` is the draft’s
                        stays_down:
                          type: boolean
                          description: Left alone, by `keep_down`
                        keeps_draft:
                          type: boolean
                          description: Whether the slug still has a draft, which was not what was published
                        notes:
                          type: array
                          items:
                            type: object
                            properties:
                              field:
                                description: Unless it is about the text
                                type: string
                              line:
                                description: Of the text
                                type: integer
                              message:
                                type: string
                            required:
                              - message
                          description: What will not appear as written, and what becomes of answers
                        preview_url:
                          type:
                            - string
                            - 'null'
                        index:
                          type: integer
                          description: Its place in the request, from 0
                      required:
                        - slug
                        - url
                        - outcome
                        - changes
                        - version
                        - draft
                        - stays_down
                        - keeps_draft
                        - notes
                        - preview_url
                        - index
                  translations:
                    description: If any were given. They mail nobody.
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        url:
                          type: string
                          description: The address of the page
                        outcome:
                          type: string
                          enum:
                            - created
                            - updated
                            - unchanged
                        version:
                          description: The page’s, afterwards. Null where there is only a draft.
                          type:
                            - integer
                            - 'null'
                        keeps_draft:
                          type: boolean
                          description: Whether the slug still has a draft, which was not what was published
                        notes:
                          type: array
                          items:
                            type: object
                            properties:
                              field:
                                description: Unless it is about the text
                                type: string
                              line:
                                description: Of the text
                                type: integer
                              message:
                                type: string
                            required:
                              - message
                          description: What will not appear as written, and what becomes of answers
                        preview_url:
                          type:
                            - string
                            - 'null'
                        index:
                          type: integer
                          description: Its place in the request, from 0
                        language:
                          type: string
                          enum:
                            - en
                            - id
                        outdated:
                          type: boolean
                          description: The original’s words have changed since
                      required:
                        - slug
                        - url
                        - outcome
                        - version
                        - keeps_draft
                        - notes
                        - preview_url
                        - index
                        - language
                        - outdated
                required:
                  - status
                  - data
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/news/{slug}:
    delete:
      operationId: unpublishArticle
      tags:
        - 'Operator: content'
      summary: Take an article off the site
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: translation
          in: query
          required: false
          schema:
            description: Its translation, in place of the page itself
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/texts/read:
    post:
      operationId: readText
      tags:
        - 'Operator: content'
      summary: Render a text without storing it, and list the pictures and PDFs that it needs
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                format:
                  type: string
                  enum:
                    - markdown
                    - html
                text:
                  type: string
              required:
                - format
                - text
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  html:
                    type: string
                    description: Without its files
                  files:
                    type: array
                    items:
                      type: object
                      properties:
                        reference:
                          type: string
                          description: Its key in `files`
                        kind:
                          type: string
                          enum:
                            - picture
                            - attachment
                        line:
                          type: integer
                        on_site:
                          type: boolean
                          description: Whether it is an address on this site, which needs no file
                      required:
                        - reference
                        - kind
                        - line
                        - on_site
                  problems:
                    type: array
                    items:
                      type: object
                      properties:
                        field:
                          description: Unless it is about the text
                          type: string
                        line:
                          description: Of the text
                          type: integer
                        message:
                          type: string
                      required:
                        - message
                    description: What would stop it being published
                  notes:
                    description: What will not appear as written
                    type: array
                    items:
                      type: object
                      properties:
                        field:
                          description: Unless it is about the text
                          type: string
                        line:
                          description: Of the text
                          type: integer
                        message:
                          type: string
                      required:
                        - message
                required:
                  - status
                  - html
                  - files
                  - problems
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/files/known:
    post:
      operationId: findKnownFiles
      tags:
        - 'Operator: content'
      summary: Which pictures and PDFs need no upload
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                files:
                  type: array
                  items:
                    type: object
                    properties:
                      id:
                        type: string
                        pattern: ^[0-9a-f]{32}$
                        description: The first half of its SHA-256
                      size:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                    required:
                      - id
                      - size
                    additionalProperties: false
              required:
                - files
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  stored_as:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: string
                      pattern: ^[0-9a-f]{32}$
                    description: For each that needs no upload. A copy of a stored picture has another id.
                required:
                  - status
                  - stored_as
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/source:
    get:
      operationId: getEventSource
      tags:
        - 'Operator: content'
      summary: 'Its fields and its text as written: now, at an earlier version, or in its draft'
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: translation
          in: query
          required: false
          schema:
            description: Its translation, in place of the page itself
            type: string
        - name: version
          in: query
          required: false
          schema:
            description: An earlier one
            type: number
        - name: draft
          in: query
          required: false
          schema:
            description: The draft, though there is a page
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  slug:
                    type: string
                  draft:
                    type: boolean
                  version:
                    description: What to publish it with. Null for a draft that started from no page.
                    type:
                      - integer
                      - 'null'
                  fields:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      anyOf:
                        - type:
                            - string
                            - number
                            - boolean
                            - 'null'
                        - type: array
                          items:
                            type: string
                        - type: array
                          items:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              anyOf:
                                - type:
                                    - string
                                    - number
                                    - boolean
                                    - 'null'
                                - type: array
                                  items:
                                    type: string
                    description: As publishing takes them
                  source:
                    type: object
                    properties:
                      format:
                        type: string
                        enum:
                          - markdown
                          - html
                      text:
                        type: string
                      files:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: object
                          properties:
                            id:
                              type: string
                              pattern: ^[0-9a-f]{32}$
                            width:
                              description: Of a picture, before it was stored
                              type: integer
                              minimum: 1
                              maximum: 1000000
                            height:
                              type: integer
                              minimum: 1
                              maximum: 1000000
                          required:
                            - id
                          additionalProperties: false
                        description: What each picture or PDF that the text names is stored as
                    required:
                      - format
                      - text
                      - files
                required:
                  - status
                  - slug
                  - draft
                  - version
                  - fields
                  - source
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/revisions:
    get:
      operationId: listEventRevisions
      tags:
        - 'Operator: content'
      summary: The versions of it that are kept
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: translation
          in: query
          required: false
          schema:
            description: Its translation, in place of the page itself
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        version:
                          type: integer
                        title:
                          type: string
                        created_at:
                          type: string
                          format: date-time
                        author:
                          description: Who published it in the console
                          type:
                            - string
                            - 'null'
                      required:
                        - version
                        - title
                        - created_at
                        - author
                    description: Newest first
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/draft:
    delete:
      operationId: discardEventDraft
      tags:
        - 'Operator: content'
      summary: Delete its draft
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: translation
          in: query
          required: false
          schema:
            description: Its translation, in place of the page itself
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    post:
      operationId: saveEventDraft
      tags:
        - 'Operator: content'
      summary: Save its draft, however incomplete. Refused over a draft that this editor has not seen.
      description: With `translation`, the body is the second of these.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: translation
          in: query
          required: false
          schema:
            description: Its translation, in place of the page itself
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - type: object
                  properties:
                    fields:
                      type: object
                      properties:
                        title:
                          default: null
                          anyOf:
                            - type: string
                              maxLength: 20000
                            - type: 'null'
                        image_id:
                          default: null
                          anyOf:
                            - type: string
                              pattern: ^[0-9a-f]{32}$
                            - type: 'null'
                        language:
                          type: string
                          enum:
                            - en
                            - id
                        event_type:
                          default: null
                          anyOf:
                            - type: string
                              enum:
                                - online
                                - offline
                            - type: 'null'
                        event_date:
                          default: null
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                        end_date:
                          default: null
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                        publish_date:
                          default: null
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                        registration_deadline:
                          default: null
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                        event_location:
                          default: null
                          anyOf:
                            - type: string
                              maxLength: 20000
                            - type: 'null'
                        join_url:
                          default: null
                          anyOf:
                            - type: string
                              maxLength: 20000
                            - type: 'null'
                        max_participants:
                          default: null
                          type:
                            - number
                            - 'null'
                        waitlist:
                          default: false
                          type: boolean
                        registration_opens:
                          default: null
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                        hold:
                          default: null
                          type:
                            - number
                            - 'null'
                        visibility:
                          default: listed
                          type: string
                          enum:
                            - listed
                            - unlisted
                        approval:
                          default: false
                          type: boolean
                        blocked_domains:
                          default: []
                          maxItems: 5000
                          type: array
                          items:
                            type: string
                            maxLength: 20000
                        business_email_only:
                          default: false
                          type: boolean
                        map_url:
                          default: null
                          anyOf:
                            - type: string
                              maxLength: 20000
                            - type: 'null'
                        speakers:
                          default: []
                          maxItems: 5000
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                              role:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                              photo_id:
                                default: null
                                anyOf:
                                  - type: string
                                    pattern: ^[0-9a-f]{32}$
                                  - type: 'null'
                        partners:
                          default: []
                          maxItems: 5000
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                              logo_id:
                                default: null
                                anyOf:
                                  - type: string
                                    pattern: ^[0-9a-f]{32}$
                                  - type: 'null'
                              url:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                        questions:
                          default: []
                          maxItems: 5000
                          type: array
                          items:
                            type: object
                            properties:
                              key:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                              label:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                              type:
                                type: string
                                enum:
                                  - text
                                  - choice
                                  - choices
                                  - consent
                              options:
                                default: []
                                maxItems: 5000
                                type: array
                                items:
                                  type: string
                                  maxLength: 20000
                              required:
                                default: false
                                type: boolean
                            required:
                              - type
                        materials:
                          default: []
                          maxItems: 5000
                          type: array
                          items:
                            type: object
                            properties:
                              label:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                              file_id:
                                default: null
                                anyOf:
                                  - type: string
                                    pattern: ^[0-9a-f]{32}$
                                  - type: 'null'
                              url:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                        certificate_hours:
                          default: null
                          type:
                            - number
                            - 'null'
                    source:
                      type: object
                      properties:
                        format:
                          type: string
                          enum:
                            - markdown
                            - html
                        text:
                          type: string
                        files:
                          default: {}
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            type: object
                            properties:
                              id:
                                type: string
                                pattern: ^[0-9a-f]{32}$
                              width:
                                description: Of a picture, before it was stored
                                type: integer
                                minimum: 1
                                maximum: 1000000
                              height:
                                type: integer
                                minimum: 1
                                maximum: 1000000
                            required:
                              - id
                            additionalProperties: false
                          description: What each picture or PDF that the text names is stored as
                      required:
                        - format
                        - text
                      additionalProperties: false
                    version:
                      type: integer
                      minimum: 0
                      maximum: 2147483647
                      description: Of the page that was edited, or 0 if there was none
                    working_copy:
                      type: string
                      pattern: ^[a-z\d]{1,32}$
                      description: Names one open editor
                    counter:
                      type: integer
                      minimum: 1
                      maximum: 2147483647
                      description: Rises with each save of that editor. One that comes late or twice is passed over.
                    replaces:
                      default: null
                      description: The id of another editor’s draft, which this one started from or has seen
                      anyOf:
                        - type: string
                          format: uuid
                          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$
                        - type: 'null'
                    is_new:
                      default: false
                      description: Refuse a slug that has a page or a draft
                      type: boolean
                  required:
                    - fields
                    - source
                    - version
                    - working_copy
                    - counter
                  additionalProperties: false
                - type: object
                  properties:
                    fields:
                      type: object
                      properties:
                        title:
                          default: null
                          anyOf:
                            - type: string
                              maxLength: 20000
                            - type: 'null'
                        event_location:
                          default: null
                          anyOf:
                            - type: string
                              maxLength: 20000
                            - type: 'null'
                        category:
                          default: null
                          anyOf:
                            - type: string
                              maxLength: 20000
                            - type: 'null'
                        questions:
                          default: []
                          maxItems: 5000
                          type: array
                          items:
                            type: object
                            properties:
                              key:
                                type: string
                                maxLength: 20000
                              label:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                              options:
                                default: []
                                maxItems: 5000
                                type: array
                                items:
                                  type: string
                                  maxLength: 20000
                              option_labels:
                                default: []
                                maxItems: 5000
                                type: array
                                items:
                                  type: string
                                  maxLength: 20000
                            required:
                              - key
                        speakers:
                          default: []
                          maxItems: 5000
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                type: string
                                maxLength: 20000
                              role:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                              shown_as:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                            required:
                              - name
                        materials:
                          default: []
                          maxItems: 5000
                          type: array
                          items:
                            type: object
                            properties:
                              original:
                                type: string
                                maxLength: 20000
                              label:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                            required:
                              - original
                    source:
                      type: object
                      properties:
                        format:
                          type: string
                          enum:
                            - markdown
                            - html
                        text:
                          type: string
                        files:
                          default: {}
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            type: object
                            properties:
                              id:
                                type: string
                                pattern: ^[0-9a-f]{32}$
                              width:
                                description: Of a picture, before it was stored
                                type: integer
                                minimum: 1
                                maximum: 1000000
                              height:
                                type: integer
                                minimum: 1
                                maximum: 1000000
                            required:
                              - id
                            additionalProperties: false
                          description: What each picture or PDF that the text names is stored as
                      required:
                        - format
                        - text
                      additionalProperties: false
                    version:
                      type: integer
                      minimum: 0
                      maximum: 2147483647
                      description: Of the page that was edited, or 0 if there was none
                    working_copy:
                      type: string
                      pattern: ^[a-z\d]{1,32}$
                      description: Names one open editor
                    counter:
                      type: integer
                      minimum: 1
                      maximum: 2147483647
                      description: Rises with each save of that editor. One that comes late or twice is passed over.
                    replaces:
                      default: null
                      description: The id of another editor’s draft, which this one started from or has seen
                      anyOf:
                        - type: string
                          format: uuid
                          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$
                        - type: 'null'
                    is_new:
                      default: false
                      description: Refuse a slug that has a page or a draft
                      type: boolean
                  required:
                    - fields
                    - source
                    - version
                    - working_copy
                    - counter
                  additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/news/{slug}/source:
    get:
      operationId: getArticleSource
      tags:
        - 'Operator: content'
      summary: 'Its fields and its text as written: now, at an earlier version, or in its draft'
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: translation
          in: query
          required: false
          schema:
            description: Its translation, in place of the page itself
            type: string
        - name: version
          in: query
          required: false
          schema:
            description: An earlier one
            type: number
        - name: draft
          in: query
          required: false
          schema:
            description: The draft, though there is a page
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  slug:
                    type: string
                  draft:
                    type: boolean
                  version:
                    description: What to publish it with. Null for a draft that started from no page.
                    type:
                      - integer
                      - 'null'
                  fields:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      anyOf:
                        - type:
                            - string
                            - number
                            - boolean
                            - 'null'
                        - type: array
                          items:
                            type: string
                        - type: array
                          items:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              anyOf:
                                - type:
                                    - string
                                    - number
                                    - boolean
                                    - 'null'
                                - type: array
                                  items:
                                    type: string
                    description: As publishing takes them
                  source:
                    type: object
                    properties:
                      format:
                        type: string
                        enum:
                          - markdown
                          - html
                      text:
                        type: string
                      files:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: object
                          properties:
                            id:
                              type: string
                              pattern: ^[0-9a-f]{32}$
                            width:
                              description: Of a picture, before it was stored
                              type: integer
                              minimum: 1
                              maximum: 1000000
                            height:
                              type: integer
                              minimum: 1
                              maximum: 1000000
                          required:
                            - id
                          additionalProperties: false
                        description: What each picture or PDF that the text names is stored as
                    required:
                      - format
                      - text
                      - files
                required:
                  - status
                  - slug
                  - draft
                  - version
                  - fields
                  - source
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/news/{slug}/revisions:
    get:
      operationId: listArticleRevisions
      tags:
        - 'Operator: content'
      summary: The versions of it that are kept
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: translation
          in: query
          required: false
          schema:
            description: Its translation, in place of the page itself
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        version:
                          type: integer
                        title:
                          type: string
                        created_at:
                          type: string
                          format: date-time
                        author:
                          description: Who published it in the console
                          type:
                            - string
                            - 'null'
                      required:
                        - version
                        - title
                        - created_at
                        - author
                    description: Newest first
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/news/{slug}/draft:
    delete:
      operationId: discardArticleDraft
      tags:
        - 'Operator: content'
      summary: Delete its draft
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: translation
          in: query
          required: false
          schema:
            description: Its translation, in place of the page itself
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    post:
      operationId: saveArticleDraft
      tags:
        - 'Operator: content'
      summary: Save its draft, however incomplete. Refused over a draft that this editor has not seen.
      description: With `translation`, the body is the second of these.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: translation
          in: query
          required: false
          schema:
            description: Its translation, in place of the page itself
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - type: object
                  properties:
                    fields:
                      type: object
                      properties:
                        title:
                          default: null
                          anyOf:
                            - type: string
                              maxLength: 20000
                            - type: 'null'
                        image_id:
                          default: null
                          anyOf:
                            - type: string
                              pattern: ^[0-9a-f]{32}$
                            - type: 'null'
                        language:
                          type: string
                          enum:
                            - en
                            - id
                        category:
                          default: null
                          anyOf:
                            - type: string
                              maxLength: 20000
                            - type: 'null'
                        publish_date:
                          default: null
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                    source:
                      type: object
                      properties:
                        format:
                          type: string
                          enum:
                            - markdown
                            - html
                        text:
                          type: string
                        files:
                          default: {}
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            type: object
                            properties:
                              id:
                                type: string
                                pattern: ^[0-9a-f]{32}$
                              width:
                                description: Of a picture, before it was stored
                                type: integer
                                minimum: 1
                                maximum: 1000000
                              height:
                                type: integer
                                minimum: 1
                                maximum: 1000000
                            required:
                              - id
                            additionalProperties: false
                          description: What each picture or PDF that the text names is stored as
                      required:
                        - format
                        - text
                      additionalProperties: false
                    version:
                      type: integer
                      minimum: 0
                      maximum: 2147483647
                      description: Of the page that was edited, or 0 if there was none
                    working_copy:
                      type: string
                      pattern: ^[a-z\d]{1,32}$
                      description: Names one open editor
                    counter:
                      type: integer
                      minimum: 1
                      maximum: 2147483647
                      description: Rises with each save of that editor. One that comes late or twice is passed over.
                    replaces:
                      default: null
                      description: The id of another editor’s draft, which this one started from or has seen
                      anyOf:
                        - type: string
                          format: uuid
                          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$
                        - type: 'null'
                    is_new:
                      default: false
                      description: Refuse a slug that has a page or a draft
                      type: boolean
                  required:
                    - fields
                    - source
                    - version
                    - working_copy
                    - counter
                  additionalProperties: false
                - type: object
                  properties:
                    fields:
                      type: object
                      properties:
                        title:
                          default: null
                          anyOf:
                            - type: string
                              maxLength: 20000
                            - type: 'null'
                        event_location:
                          default: null
                          anyOf:
                            - type: string
                              maxLength: 20000
                            - type: 'null'
                        category:
                          default: null
                          anyOf:
                            - type: string
                              maxLength: 20000
                            - type: 'null'
                        questions:
                          default: []
                          maxItems: 5000
                          type: array
                          items:
                            type: object
                            properties:
                              key:
                                type: string
                                maxLength: 20000
                              label:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                              options:
                                default: []
                                maxItems: 5000
                                type: array
                                items:
                                  type: string
                                  maxLength: 20000
                              option_labels:
                                default: []
                                maxItems: 5000
                                type: array
                                items:
                                  type: string
                                  maxLength: 20000
                            required:
                              - key
                        speakers:
                          default: []
                          maxItems: 5000
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                type: string
                                maxLength: 20000
                              role:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                              shown_as:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                            required:
                              - name
                        materials:
                          default: []
                          maxItems: 5000
                          type: array
                          items:
                            type: object
                            properties:
                              original:
                                type: string
                                maxLength: 20000
                              label:
                                default: null
                                anyOf:
                                  - type: string
                                    maxLength: 20000
                                  - type: 'null'
                            required:
                              - original
                    source:
                      type: object
                      properties:
                        format:
                          type: string
                          enum:
                            - markdown
                            - html
                        text:
                          type: string
                        files:
                          default: {}
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            type: object
                            properties:
                              id:
                                type: string
                                pattern: ^[0-9a-f]{32}$
                              width:
                                description: Of a picture, before it was stored
                                type: integer
                                minimum: 1
                                maximum: 1000000
                              height:
                                type: integer
                                minimum: 1
                                maximum: 1000000
                            required:
                              - id
                            additionalProperties: false
                          description: What each picture or PDF that the text names is stored as
                      required:
                        - format
                        - text
                      additionalProperties: false
                    version:
                      type: integer
                      minimum: 0
                      maximum: 2147483647
                      description: Of the page that was edited, or 0 if there was none
                    working_copy:
                      type: string
                      pattern: ^[a-z\d]{1,32}$
                      description: Names one open editor
                    counter:
                      type: integer
                      minimum: 1
                      maximum: 2147483647
                      description: Rises with each save of that editor. One that comes late or twice is passed over.
                    replaces:
                      default: null
                      description: The id of another editor’s draft, which this one started from or has seen
                      anyOf:
                        - type: string
                          format: uuid
                          pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$
                        - type: 'null'
                    is_new:
                      default: false
                      description: Refuse a slug that has a page or a draft
                      type: boolean
                  required:
                    - fields
                    - source
                    - version
                    - working_copy
                    - counter
                  additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/samples:
    delete:
      operationId: removeSamples
      tags:
        - 'Operator: content'
      summary: Remove the sample content
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  events:
                    type: integer
                  articles:
                    type: integer
                  kept:
                    type: array
                    items:
                      type: string
                    description: 'Sample events that people registered for: unpublished, not deleted'
                required:
                  - status
                  - events
                  - articles
                  - kept
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/editing:
    get:
      operationId: getEventForEditing
      tags:
        - 'Operator: content'
      summary: Its source and its draft together
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: translation
          in: query
          required: false
          schema:
            description: Its translation, in place of the page itself
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  page:
                    anyOf:
                      - type: object
                        properties:
                          fields:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              anyOf:
                                - type:
                                    - string
                                    - number
                                    - boolean
                                    - 'null'
                                - type: array
                                  items:
                                    type: string
                                - type: array
                                  items:
                                    type: object
                                    propertyNames:
                                      type: string
                                    additionalProperties:
                                      anyOf:
                                        - type:
                                            - string
                                            - number
                                            - boolean
                                            - 'null'
                                        - type: array
                                          items:
                                            type: string
                            description: As publishing takes them
                          source:
                            type: object
                            properties:
                              format:
                                type: string
                                enum:
                                  - markdown
                                  - html
                              text:
                                type: string
                              files:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties:
                                  type: object
                                  properties:
                                    id:
                                      type: string
                                      pattern: ^[0-9a-f]{32}$
                                    width:
                                      description: Of a picture, before it was stored
                                      type: integer
                                      minimum: 1
                                      maximum: 1000000
                                    height:
                                      type: integer
                                      minimum: 1
                                      maximum: 1000000
                                  required:
                                    - id
                                  additionalProperties: false
                                description: What each picture or PDF that the text names is stored as
                            required:
                              - format
                              - text
                              - files
                          version:
                            type: integer
                        required:
                          - fields
                          - source
                          - version
                      - type: 'null'
                  original:
                    description: 'For a translation: the page that it is of'
                    type: object
                    properties:
                      fields:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          anyOf:
                            - type:
                                - string
                                - number
                                - boolean
                                - 'null'
                            - type: array
                              items:
                                type: string
                            - type: array
                              items:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties:
                                  anyOf:
                                    - type:
                                        - string
                                        - number
                                        - boolean
                                        - 'null'
                                    - type: array
                                      items:
                                        type: string
                        description: As publishing takes them
                      source:
                        type: object
                        properties:
                          format:
                            type: string
                            enum:
                              - markdown
                              - html
                          text:
                            type: string
                          files:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: object
                              properties:
                                id:
                                  type: string
                                  pattern: ^[0-9a-f]{32}$
                                width:
                                  description: Of a picture, before it was stored
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                                height:
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                              required:
                                - id
                              additionalProperties: false
                            description: What each picture or PDF that the text names is stored as
                        required:
                          - format
                          - text
                          - files
                      version:
                        type: integer
                      html:
                        type: string
                      based_on:
                        type: string
                        description: Names its words as they are now
                      outdated:
                        type: boolean
                        description: Whether they have changed since the translation was published
                      changed:
                        type: array
                        items:
                          type: string
                        description: 'As far as is known: `event_location`, `questions.KEY`, `speakers.NAME`'
                    required:
                      - fields
                      - source
                      - version
                      - html
                      - based_on
                      - outdated
                      - changed
                  answered_keys:
                    description: 'Of an event: the questions, removed ones too, that have answers'
                    type: array
                    items:
                      type: string
                  draft:
                    anyOf:
                      - type: object
                        properties:
                          fields:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              anyOf:
                                - type:
                                    - string
                                    - number
                                    - boolean
                                    - 'null'
                                - type: array
                                  items:
                                    type: string
                                - type: array
                                  items:
                                    type: object
                                    propertyNames:
                                      type: string
                                    additionalProperties:
                                      anyOf:
                                        - type:
                                            - string
                                            - number
                                            - boolean
                                            - 'null'
                                        - type: array
                                          items:
                                            type: string
                            description: As publishing takes them
                          source:
                            type: object
                            properties:
                              format:
                                type: string
                                enum:
                                  - markdown
                                  - html
                              text:
                                type: string
                              files:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties:
                                  type: object
                                  properties:
                                    id:
                                      type: string
                                      pattern: ^[0-9a-f]{32}$
                                    width:
                                      description: Of a picture, before it was stored
                                      type: integer
                                      minimum: 1
                                      maximum: 1000000
                                    height:
                                      type: integer
                                      minimum: 1
                                      maximum: 1000000
                                  required:
                                    - id
                                  additionalProperties: false
                                description: What each picture or PDF that the text names is stored as
                            required:
                              - format
                              - text
                              - files
                          version:
                            type: integer
                          id:
                            type: string
                            description: New at each save
                          working_copy:
                            type:
                              - string
                              - 'null'
                          author:
                            type:
                              - string
                              - 'null'
                          saved_at:
                            type: string
                            format: date-time
                        required:
                          - fields
                          - source
                          - version
                          - id
                          - working_copy
                          - author
                          - saved_at
                      - type: 'null'
                required:
                  - status
                  - page
                  - draft
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/news/{slug}/editing:
    get:
      operationId: getArticleForEditing
      tags:
        - 'Operator: content'
      summary: Its source and its draft together
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: translation
          in: query
          required: false
          schema:
            description: Its translation, in place of the page itself
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  page:
                    anyOf:
                      - type: object
                        properties:
                          fields:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              anyOf:
                                - type:
                                    - string
                                    - number
                                    - boolean
                                    - 'null'
                                - type: array
                                  items:
                                    type: string
                                - type: array
                                  items:
                                    type: object
                                    propertyNames:
                                      type: string
                                    additionalProperties:
                                      anyOf:
                                        - type:
                                            - string
                                            - number
                                            - boolean
                                            - 'null'
                                        - type: array
                                          items:
                                            type: string
                            description: As publishing takes them
                          source:
                            type: object
                            properties:
                              format:
                                type: string
                                enum:
                                  - markdown
                                  - html
                              text:
                                type: string
                              files:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties:
                                  type: object
                                  properties:
                                    id:
                                      type: string
                                      pattern: ^[0-9a-f]{32}$
                                    width:
                                      description: Of a picture, before it was stored
                                      type: integer
                                      minimum: 1
                                      maximum: 1000000
                                    height:
                                      type: integer
                                      minimum: 1
                                      maximum: 1000000
                                  required:
                                    - id
                                  additionalProperties: false
                                description: What each picture or PDF that the text names is stored as
                            required:
                              - format
                              - text
                              - files
                          version:
                            type: integer
                        required:
                          - fields
                          - source
                          - version
                      - type: 'null'
                  original:
                    description: 'For a translation: the page that it is of'
                    type: object
                    properties:
                      fields:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          anyOf:
                            - type:
                                - string
                                - number
                                - boolean
                                - 'null'
                            - type: array
                              items:
                                type: string
                            - type: array
                              items:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties:
                                  anyOf:
                                    - type:
                                        - string
                                        - number
                                        - boolean
                                        - 'null'
                                    - type: array
                                      items:
                                        type: string
                        description: As publishing takes them
                      source:
                        type: object
                        properties:
                          format:
                            type: string
                            enum:
                              - markdown
                              - html
                          text:
                            type: string
                          files:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: object
                              properties:
                                id:
                                  type: string
                                  pattern: ^[0-9a-f]{32}$
                                width:
                                  description: Of a picture, before it was stored
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                                height:
                                  type: integer
                                  minimum: 1
                                  maximum: 1000000
                              required:
                                - id
                              additionalProperties: false
                            description: What each picture or PDF that the text names is stored as
                        required:
                          - format
                          - text
                          - files
                      version:
                        type: integer
                      html:
                        type: string
                      based_on:
                        type: string
                        description: Names its words as they are now
                      outdated:
                        type: boolean
                        description: Whether they have changed since the translation was published
                      changed:
                        type: array
                        items:
                          type: string
                        description: 'As far as is known: `event_location`, `questions.KEY`, `speakers.NAME`'
                    required:
                      - fields
                      - source
                      - version
                      - html
                      - based_on
                      - outdated
                      - changed
                  answered_keys:
                    description: 'Of an event: the questions, removed ones too, that have answers'
                    type: array
                    items:
                      type: string
                  draft:
                    anyOf:
                      - type: object
                        properties:
                          fields:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              anyOf:
                                - type:
                                    - string
                                    - number
                                    - boolean
                                    - 'null'
                                - type: array
                                  items:
                                    type: string
                                - type: array
                                  items:
                                    type: object
                                    propertyNames:
                                      type: string
                                    additionalProperties:
                                      anyOf:
                                        - type:
                                            - string
                                            - number
                                            - boolean
                                            - 'null'
                                        - type: array
                                          items:
                                            type: string
                            description: As publishing takes them
                          source:
                            type: object
                            properties:
                              format:
                                type: string
                                enum:
                                  - markdown
                                  - html
                              text:
                                type: string
                              files:
                                type: object
                                propertyNames:
                                  type: string
                                additionalProperties:
                                  type: object
                                  properties:
                                    id:
                                      type: string
                                      pattern: ^[0-9a-f]{32}$
                                    width:
                                      description: Of a picture, before it was stored
                                      type: integer
                                      minimum: 1
                                      maximum: 1000000
                                    height:
                                      type: integer
                                      minimum: 1
                                      maximum: 1000000
                                  required:
                                    - id
                                  additionalProperties: false
                                description: What each picture or PDF that the text names is stored as
                            required:
                              - format
                              - text
                              - files
                          version:
                            type: integer
                          id:
                            type: string
                            description: New at each save
                          working_copy:
                            type:
                              - string
                              - 'null'
                          author:
                            type:
                              - string
                              - 'null'
                          saved_at:
                            type: string
                            format: date-time
                        required:
                          - fields
                          - source
                          - version
                          - id
                          - working_copy
                          - author
                          - saved_at
                      - type: 'null'
                required:
                  - status
                  - page
                  - draft
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/texts/blocks:
    post:
      operationId: readBlocks
      tags:
        - 'Operator: content'
      summary: Cut a text into its blocks, each as written and as the editor holds it
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                format:
                  type: string
                  enum:
                    - markdown
                    - html
                text:
                  type: string
              required:
                - format
                - text
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  blocks:
                    type: array
                    items:
                      type: object
                      properties:
                        before:
                          type: string
                          description: The white space ahead of it
                        text:
                          type: string
                          description: As written
                        node:
                          type: object
                          properties:
                            type:
                              type: string
                          required:
                            - type
                          additionalProperties: {}
                          description: For ProseMirror. One that it could not keep whole is `locked`.
                      required:
                        - before
                        - text
                        - node
                required:
                  - status
                  - blocks
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/documents:
    post:
      operationId: readDocument
      tags:
        - 'Operator: content'
      summary: Read a .docx of up to 50 MB as HTML, and store its pictures
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/octet-stream: {}
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  html:
                    type: string
                  files:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: object
                      properties:
                        id:
                          type: string
                          pattern: ^[0-9a-f]{32}$
                      required:
                        - id
                    description: Its pictures, now stored, by their names in `html`
                  notes:
                    type: array
                    items:
                      type: string
                required:
                  - status
                  - html
                  - files
                  - notes
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/registrations:
    get:
      operationId: listRegistrations
      tags:
        - 'Operator: data'
      summary: Registrations by event and order of arrival, 1000 to a page
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: event
          in: query
          required: false
          schema:
            description: A slug. Leave it out for every event.
            type: string
        - name: status
          in: query
          required: false
          schema:
            description: 'Left out: all but unverified and in_review, and but invitations that were not accepted'
            type: string
            enum:
              - pending
              - confirmed
              - waiting
              - expired
              - cancelled
              - unverified
              - in_review
              - all
        - name: attended
          in: query
          required: false
          schema:
            description: Only those who attended, or confirmed guests who did not
            type: string
            enum:
              - yes
              - no
        - name: consent
          in: query
          required: false
          schema:
            description: 'A consent’s key, with `event`: only verified people whose consent stands, without other answers or campaign'
            type: string
        - name: since
          in: query
          required: false
          schema:
            description: Only those made at or after this time
            type: string
            format: date-time
        - name: after
          in: query
          required: false
          schema:
            description: The `next` of the page before
            type: string
            pattern: ^\d{1,9}-\d{1,15}$
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Registration'
                  next:
                    description: Pass it as `after`. null on the last page.
                    type:
                      - string
                      - 'null'
                  total:
                    description: On the first page only
                    type: integer
                  questions:
                    description: 'On the first page, if any: each wording that is or was asked'
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        label:
                          type: string
                        is_consent:
                          type: boolean
                      required:
                        - key
                        - label
                        - is_consent
                  has_invitations:
                    description: On the first page, if anyone was invited
                    type: boolean
                    const: true
                  has_attendance:
                    description: On the first page, if anyone attended
                    type: boolean
                    const: true
                required:
                  - status
                  - data
                  - next
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/release:
    post:
      operationId: releaseGuests
      tags:
        - 'Operator: data'
      summary: Count or end an event’s unconfirmed holds and places in line
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                domain:
                  description: Only addresses at this domain and its subdomains
                  type: string
                since:
                  description: Only those made at or after this time
                  type: string
                  format: date-time
                dry_run:
                  type: boolean
                  description: true counts them, and releases nothing
              required:
                - dry_run
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  released:
                    type: boolean
                  pending:
                    type: integer
                  waiting:
                    type: integer
                  unverified:
                    type: integer
                  domains:
                    type: array
                    items:
                      type: object
                      properties:
                        domain:
                          type: string
                        count:
                          type: integer
                      required:
                        - domain
                        - count
                    description: The ten commonest among them
                required:
                  - status
                  - released
                  - pending
                  - waiting
                  - unverified
                  - domains
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/leads:
    get:
      operationId: listLeads
      tags:
        - 'Operator: data'
      summary: Demo requests or partner applications, oldest first, 1000 to a page
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: kind
          in: query
          required: true
          schema:
            type: string
            enum:
              - demo
              - partner
        - name: since
          in: query
          required: false
          schema:
            description: Only those made at or after this time
            type: string
            format: date-time
        - name: after
          in: query
          required: false
          schema:
            description: The `next` of the page before
            type: string
            pattern: ^\d{1,15}$
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      $ref: '#/components/schemas/Lead'
                  next:
                    description: Pass it as `after`. null on the last page.
                    type:
                      - string
                      - 'null'
                  total:
                    description: On the first page only
                    type: integer
                required:
                  - status
                  - data
                  - next
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/deliveries:
    get:
      operationId: listDeliveries
      tags:
        - 'Operator: data'
      summary: Mail and webhooks that failed or are being retried, newest first
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: channel
          in: query
          required: false
          schema:
            type: string
            enum:
              - mail
              - webhook
        - name: limit
          in: query
          required: false
          schema:
            default: 100
            type: integer
            minimum: 1
            maximum: 100000
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  total:
                    type: integer
                    description: Whatever the limit
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: integer
                        channel:
                          type: string
                          enum:
                            - mail
                            - webhook
                        kind:
                          type: string
                        state:
                          type: string
                          enum:
                            - failed
                            - retrying
                          description: A failed delivery waits for an operator
                        about:
                          type: string
                          description: The address of the registrant, lead or member of staff. Empty for an erased person.
                        attempts:
                          type: integer
                        cause:
                          type: string
                        created_at:
                          type: string
                          format: date-time
                        next_attempt_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                      required:
                        - id
                        - channel
                        - kind
                        - state
                        - about
                        - attempts
                        - cause
                        - created_at
                        - next_attempt_at
                required:
                  - status
                  - total
                  - data
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/deliveries/retry:
    post:
      operationId: retryDeliveries
      tags:
        - 'Operator: data'
      summary: Have the worker try them again now
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ids:
                  anyOf:
                    - type: string
                      const: all
                    - minItems: 1
                      type: array
                      items:
                        type: integer
                        minimum: 1
                channel:
                  type: string
                  enum:
                    - mail
                    - webhook
              required:
                - ids
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  retried:
                    type: integer
                required:
                  - status
                  - retried
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/erasures:
    post:
      operationId: erasePerson
      tags:
        - 'Operator: data'
      summary: Show or erase all that is held about an address
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                dry_run:
                  type: boolean
                  description: true shows what is held, and erases nothing
              required:
                - email
                - dry_run
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  erased:
                    type: boolean
                  registrations:
                    type: array
                    items:
                      $ref: '#/components/schemas/Registration'
                  leads:
                    type: array
                    items:
                      $ref: '#/components/schemas/Lead'
                  deliveries:
                    type: integer
                    description: Mail and webhooks, sent or waiting
                  mail_files:
                    type: integer
                    description: In DATA_DIR/mail
                  mentions:
                    type: integer
                    description: Messages from other people that quote the address
                  seats_freed:
                    type: integer
                  seats_offered:
                    type: integer
                    description: To people on a waiting list
                  old_texts:
                    default: 0
                    description: Previews and earlier revisions of pages that hold the address
                    type: integer
                  notes:
                    default: 0
                    description: The staff’s notes on their leads, and other notes that hold the address
                    type: integer
                required:
                  - status
                  - erased
                  - registrations
                  - leads
                  - deliveries
                  - mail_files
                  - mentions
                  - seats_freed
                  - seats_offered
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/backup:
    get:
      operationId: downloadBackup
      tags:
        - 'Operator: data'
      summary: Everything, as of one instant
      description: A failure part of the way cuts the connection, and leaves a file that a restore refuses.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      responses:
        '200':
          description: Done
          content:
            application/gzip: {}
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/restore:
    post:
      operationId: restoreBackup
      tags:
        - 'Operator: data'
      summary: Load a backup, whole or not at all
      description: A 409 means that data would be overwritten, or that links already mailed would stop working.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: replace
          in: query
          required: false
          schema:
            description: Replace the data that is here, which is saved first. Sample content needs no such leave.
            type: string
        - name: break_links
          in: query
          required: false
          schema:
            description: Restore even if links already mailed will stop working
            type: string
        - name: x-backup-app-secret
          in: header
          required: false
          description: In base64, the `APP_SECRET` of the site that made the backup.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/gzip: {}
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  created_at:
                    type: string
                    format: date-time
                    description: When the backup was made
                  rows:
                    type: object
                    propertyNames:
                      type: string
                    additionalProperties:
                      type: integer
                    description: By table
                  links:
                    type: string
                    enum:
                      - kept
                      - broken
                    description: Those in mail already sent
                  deliveries_waiting:
                    type: integer
                    description: Unsent when the backup was made; the worker sends them now
                  replaced:
                    description: The backup of what was here. null when there was only sample content.
                    anyOf:
                      - type: object
                        properties:
                          path:
                            type: string
                            description: GET it for the backup file
                          rows:
                            type: object
                            propertyNames:
                              type: string
                            additionalProperties:
                              type: integer
                            description: By table
                          kept_until:
                            type: string
                            format: date-time
                        required:
                          - path
                          - rows
                          - kept_until
                      - type: 'null'
                required:
                  - status
                  - created_at
                  - rows
                  - links
                  - deliveries_waiting
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/replaced/{id}:
    get:
      operationId: downloadReplaced
      tags:
        - 'Operator: data'
      summary: The backup of what a restore replaced
      description: The restore answers with this path. It is kept for 7 days.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/gzip: {}
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/guests/search:
    post:
      operationId: searchGuests
      tags:
        - 'Operator: guests'
      summary: List or search an event’s guests, 50 to a page
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                search:
                  default: ''
                  description: Each word must be in the name, the address or the company
                  type: string
                status:
                  description: 'Left out: every status'
                  type: string
                  enum:
                    - pending
                    - confirmed
                    - waiting
                    - expired
                    - cancelled
                    - unverified
                    - in_review
                invitation:
                  description: Only people who were invited. `ended` is withdrawn, or ended in some other way.
                  type: string
                  enum:
                    - open
                    - accepted
                    - turned_down
                    - expired
                    - ended
                    - any
                page:
                  default: 1
                  type: integer
                  minimum: 1
                  maximum: 1000000
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        event_slug:
                          type: string
                        event_title:
                          type: string
                          description: As it is now
                        status:
                          type: string
                          enum:
                            - pending
                            - confirmed
                            - waiting
                            - expired
                            - cancelled
                            - unverified
                            - in_review
                        full_name:
                          type: string
                        email:
                          type: string
                        phone:
                          type:
                            - string
                            - 'null'
                        company:
                          type: string
                        job_title:
                          type: string
                        created_at:
                          type: string
                          format: date-time
                        confirmed_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                        ended_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                          description: When it expired or was cancelled
                        end_reason:
                          anyOf:
                            - type: string
                              enum:
                                - hold_lapsed
                                - no_such_mailbox
                                - by_registrant
                                - event_cancelled
                            - type: 'null'
                        utm_source:
                          type:
                            - string
                            - 'null'
                        utm_medium:
                          type:
                            - string
                            - 'null'
                        utm_campaign:
                          type:
                            - string
                            - 'null'
                        utm_term:
                          type:
                            - string
                            - 'null'
                        utm_content:
                          type:
                            - string
                            - 'null'
                        referrer_host:
                          default: null
                          description: The site that the visit came from
                          type:
                            - string
                            - 'null'
                        invited_at:
                          description: When staff invited them
                          type: string
                          format: date-time
                        attended_at:
                          description: When they came or joined; the event’s start if staff marked it afterwards
                          type: string
                          format: date-time
                        language:
                          description: That they used, unless it was English
                          type: string
                          enum:
                            - en
                            - id
                        answers:
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            anyOf:
                              - type: string
                              - type: array
                                items:
                                  type: string
                              - type: boolean
                          description: 'By key: text for text and choice, a list for choices, true or false for a consent'
                        answer_labels:
                          description: 'By key: each question as it was put to them'
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            type: string
                        consents:
                          type: array
                          items:
                            type: object
                            properties:
                              key:
                                type: string
                              wording:
                                type: string
                                description: The words that they agreed to
                              given_at:
                                type: string
                                format: date-time
                              withdrawn_at:
                                anyOf:
                                  - type: string
                                    format: date-time
                                  - type: 'null'
                            required:
                              - key
                              - wording
                              - given_at
                              - withdrawn_at
                        ended_by:
                          description: The move that ended it, such as remove, transfer or readdress
                          type:
                            - string
                            - 'null'
                        unaccepted:
                          anyOf:
                            - type: string
                              enum:
                                - invitation
                                - seat
                            - type: 'null'
                          description: An invitation, or a colleague’s offer of a seat, that was not accepted and so is no registration
                        takes_over_seat:
                          type: boolean
                          description: A colleague offered them their own seat
                        accept_by:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                          description: While it can be accepted
                      required:
                        - id
                        - event_slug
                        - event_title
                        - status
                        - full_name
                        - email
                        - phone
                        - company
                        - job_title
                        - created_at
                        - confirmed_at
                        - ended_at
                        - end_reason
                        - utm_source
                        - utm_medium
                        - utm_campaign
                        - utm_term
                        - utm_content
                        - ended_by
                        - unaccepted
                        - takes_over_seat
                        - accept_by
                    description: Newest first; those who wait for a seat or a decision, oldest first
                  total:
                    type: integer
                  counts:
                    type: object
                    propertyNames:
                      type: string
                      enum:
                        - pending
                        - confirmed
                        - waiting
                        - expired
                        - cancelled
                        - unverified
                        - in_review
                    additionalProperties:
                      type: integer
                    required:
                      - pending
                      - confirmed
                      - waiting
                      - expired
                      - cancelled
                      - unverified
                      - in_review
                    description: Of those that the search finds
                  invitations:
                    type: object
                    propertyNames:
                      type: string
                      enum:
                        - open
                        - accepted
                        - turned_down
                        - expired
                        - ended
                    additionalProperties:
                      type: integer
                    required:
                      - open
                      - accepted
                      - turned_down
                      - expired
                      - ended
                    description: Likewise
                  questions:
                    type: array
                    items:
                      type: string
                    description: The keys of the event’s questions, in their order
                  seats:
                    type: object
                    properties:
                      taken:
                        type: integer
                      capacity:
                        type:
                          - integer
                          - 'null'
                    required:
                      - taken
                      - capacity
                required:
                  - status
                  - data
                  - total
                  - counts
                  - invitations
                  - questions
                  - seats
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/guests:
    post:
      operationId: addGuest
      tags:
        - 'Operator: guests'
      summary: Add a guest as confirmed, or confirm the registration that the address has
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                full_name:
                  type: string
                  minLength: 1
                email:
                  type: string
                  minLength: 1
                company:
                  default: ''
                  type: string
                job_title:
                  default: ''
                  type: string
                phone:
                  type:
                    - string
                    - 'null'
                language:
                  description: 'Of their mail. Left out: that of the guest whose seat they take, or else the event’s own.'
                  anyOf:
                    - type: string
                      enum:
                        - en
                        - id
                    - type: string
                      const: ''
                mail:
                  default: true
                  description: Whether to mail them about it
                  type: boolean
                raise_capacity:
                  default: false
                  description: At a full event, raise the capacity by just the seats that this takes. Otherwise it is refused.
                  type: boolean
              required:
                - full_name
                - email
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  id:
                    type: string
                    description: The registration that stands now
                  changed:
                    type: boolean
                    description: false when it had been done already
                required:
                  - status
                  - id
                  - changed
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: full, cancelled
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/guests/import:
    post:
      operationId: importGuests
      tags:
        - 'Operator: guests'
      summary: Add the guests in a CSV or XLSX file of up to 5 MB and 10000 rows
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: dry_run
          in: query
          required: false
          schema:
            description: true gives each row’s fate, and changes nothing
            type: string
        - name: mail
          in: query
          required: false
          schema:
            description: Whether to mail them about it
            type: string
        - name: raise_capacity
          in: query
          required: false
          schema:
            description: At a full event, raise the capacity by just the seats that this takes. Otherwise it is refused.
            type: string
        - name: up_to
          in: query
          required: false
          schema:
            description: 'With `raise_capacity`: the most that the capacity may become'
            type: integer
            minimum: 1
        - name: sheet
          in: query
          required: false
          schema:
            description: 'Left out: the first that lists guests'
            type: string
        - name: progress
          in: query
          required: false
          schema:
            description: 'Answer in lines of JSON: `{done, total}` each, then the answer'
            type: string
      requestBody:
        required: true
        content:
          text/csv: {}
          application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  imported:
                    type: boolean
                  sheet:
                    type:
                      - string
                      - 'null'
                  sheets:
                    type: array
                    items:
                      type: string
                    description: Every sheet that lists guests
                  columns:
                    type: array
                    items:
                      type: object
                      properties:
                        heading:
                          type: string
                        field:
                          description: 'null: not read'
                          type:
                            - string
                            - 'null'
                      required:
                        - heading
                        - field
                  rows:
                    type: array
                    items:
                      type: object
                      properties:
                        row:
                          type: integer
                          description: As a spreadsheet numbers it
                        fate:
                          type: string
                          enum:
                            - add
                            - confirm
                            - already
                            - repeat
                            - left
                            - no_seat
                            - invalid
                        full_name:
                          type: string
                        email:
                          type: string
                        company:
                          type: string
                        job_title:
                          type: string
                        phone:
                          type:
                            - string
                            - 'null'
                        note:
                          type:
                            - string
                            - 'null'
                      required:
                        - row
                        - fate
                        - full_name
                        - email
                        - company
                        - job_title
                        - phone
                        - note
                  seats:
                    type: object
                    properties:
                      taken:
                        type: integer
                      capacity:
                        type:
                          - integer
                          - 'null'
                    required:
                      - taken
                      - capacity
                required:
                  - status
                  - imported
                  - sheet
                  - sheets
                  - columns
                  - rows
                  - seats
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: full, cancelled
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/review:
    post:
      operationId: reviewGuests
      tags:
        - 'Operator: guests'
      summary: Approve or decline people who are in review, and mail each
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                decision:
                  type: string
                  enum:
                    - approve
                    - decline
                ids:
                  minItems: 1
                  maxItems: 500
                  type: array
                  items:
                    type: string
                    format: uuid
                    pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
              required:
                - decision
                - ids
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  seated:
                    type: integer
                  waiting:
                    type: integer
                    description: Approved at a full event, and so in line
                  declined:
                    type: integer
                  unchanged:
                    type: integer
                    description: No longer in review
                required:
                  - status
                  - seated
                  - waiting
                  - declined
                  - unchanged
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: closed, full, cancelled
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/invitations:
    post:
      operationId: inviteGuests
      tags:
        - 'Operator: guests'
      summary: Mail personal invitations, which skip approval and the opening time
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                people:
                  minItems: 1
                  maxItems: 500
                  type: array
                  items:
                    type: object
                    properties:
                      full_name:
                        default: ''
                        anyOf:
                          - type: string
                            minLength: 1
                          - type: string
                            const: ''
                      email:
                        type: string
                        minLength: 1
                      company:
                        default: ''
                        type: string
                      job_title:
                        default: ''
                        type: string
                      phone:
                        type:
                          - string
                          - 'null'
                      language:
                        description: 'Of their mail. Left out: that of the guest whose seat they take, or else the event’s own.'
                        anyOf:
                          - type: string
                            enum:
                              - en
                              - id
                          - type: string
                            const: ''
                    required:
                      - email
                    additionalProperties: false
                accept_by:
                  description: 'Left out: in 14 days. Never later than the event’s last call.'
                  type: string
                  format: date-time
                language:
                  description: 'Of the mail. Left out: the event’s own.'
                  type: string
                  enum:
                    - en
                    - id
                dry_run:
                  default: false
                  description: true gives each one’s fate and the mail, and invites nobody
                  type: boolean
              required:
                - people
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  accept_by:
                    type: string
                    format: date-time
                  people:
                    type: array
                    items:
                      type: object
                      properties:
                        email:
                          type: string
                        fate:
                          type: string
                          enum:
                            - invite
                            - already_invited
                            - already_registered
                            - repeat
                      required:
                        - email
                        - fate
                  letter:
                    type: object
                    properties:
                      subject:
                        type: string
                      paragraphs:
                        type: array
                        items:
                          type: string
                    required:
                      - subject
                      - paragraphs
                    description: What each is sent
                required:
                  - status
                  - accept_by
                  - people
                  - letter
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: closed, conflict, cancelled
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/guests/{id}:
    get:
      operationId: getGuest
      tags:
        - 'Operator: guests'
      summary: One registration, with its changes and mails
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  guest:
                    type: object
                    properties:
                      id:
                        type: string
                      event_slug:
                        type: string
                      event_title:
                        type: string
                        description: As it is now
                      status:
                        type: string
                        enum:
                          - pending
                          - confirmed
                          - waiting
                          - expired
                          - cancelled
                          - unverified
                          - in_review
                      full_name:
                        type: string
                      email:
                        type: string
                      phone:
                        type:
                          - string
                          - 'null'
                      company:
                        type: string
                      job_title:
                        type: string
                      created_at:
                        type: string
                        format: date-time
                      confirmed_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      ended_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                        description: When it expired or was cancelled
                      end_reason:
                        anyOf:
                          - type: string
                            enum:
                              - hold_lapsed
                              - no_such_mailbox
                              - by_registrant
                              - event_cancelled
                          - type: 'null'
                      utm_source:
                        type:
                          - string
                          - 'null'
                      utm_medium:
                        type:
                          - string
                          - 'null'
                      utm_campaign:
                        type:
                          - string
                          - 'null'
                      utm_term:
                        type:
                          - string
                          - 'null'
                      utm_content:
                        type:
                          - string
                          - 'null'
                      referrer_host:
                        default: null
                        description: The site that the visit came from
                        type:
                          - string
                          - 'null'
                      invited_at:
                        description: When staff invited them
                        type: string
                        format: date-time
                      attended_at:
                        description: When they came or joined; the event’s start if staff marked it afterwards
                        type: string
                        format: date-time
                      language:
                        description: That they used, unless it was English
                        type: string
                        enum:
                          - en
                          - id
                      answers:
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          anyOf:
                            - type: string
                            - type: array
                              items:
                                type: string
                            - type: boolean
                        description: 'By key: text for text and choice, a list for choices, true or false for a consent'
                      answer_labels:
                        description: 'By key: each question as it was put to them'
                        type: object
                        propertyNames:
                          type: string
                        additionalProperties:
                          type: string
                      consents:
                        type: array
                        items:
                          type: object
                          properties:
                            key:
                              type: string
                            wording:
                              type: string
                              description: The words that they agreed to
                            given_at:
                              type: string
                              format: date-time
                            withdrawn_at:
                              anyOf:
                                - type: string
                                  format: date-time
                                - type: 'null'
                          required:
                            - key
                            - wording
                            - given_at
                            - withdrawn_at
                      ended_by:
                        description: The move that ended it, such as remove, transfer or readdress
                        type:
                          - string
                          - 'null'
                      unaccepted:
                        anyOf:
                          - type: string
                            enum:
                              - invitation
                              - seat
                          - type: 'null'
                        description: An invitation, or a colleague’s offer of a seat, that was not accepted and so is no registration
                      takes_over_seat:
                        type: boolean
                        description: A colleague offered them their own seat
                      accept_by:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                        description: While it can be accepted
                    required:
                      - id
                      - event_slug
                      - event_title
                      - status
                      - full_name
                      - email
                      - phone
                      - company
                      - job_title
                      - created_at
                      - confirmed_at
                      - ended_at
                      - end_reason
                      - utm_source
                      - utm_medium
                      - utm_campaign
                      - utm_term
                      - utm_content
                      - ended_by
                      - unaccepted
                      - takes_over_seat
                      - accept_by
                  hold_ends_at:
                    anyOf:
                      - type: string
                        format: date-time
                      - type: 'null'
                  place_in_line:
                    type:
                      - integer
                      - 'null'
                  questions:
                    type: array
                    items:
                      type: string
                    description: The keys of the event’s questions, in their order
                  seats:
                    type: object
                    properties:
                      taken:
                        type: integer
                      capacity:
                        type:
                          - integer
                          - 'null'
                    required:
                      - taken
                      - capacity
                  timeline:
                    type: array
                    items:
                      oneOf:
                        - type: object
                          properties:
                            type:
                              type: string
                              const: staff
                            at:
                              type: string
                              format: date-time
                            what:
                              type: string
                              enum:
                                - added
                                - imported
                                - edited
                                - admitted
                                - removed
                                - released
                                - resent
                                - transferred
                                - received
                                - readdressed
                                - continued
                                - approved
                                - declined
                                - invited
                                - own_edit
                                - own_offer
                                - own_transfer
                                - own_receipt
                            by:
                              description: null for the command line, and for what the guest did (`own_…`)
                              type:
                                - string
                                - 'null'
                            changes:
                              type: array
                              items:
                                type: object
                                properties:
                                  field:
                                    type: string
                                  from:
                                    type:
                                      - string
                                      - 'null'
                                  to:
                                    type:
                                      - string
                                      - 'null'
                                required:
                                  - field
                                  - from
                                  - to
                            other:
                              anyOf:
                                - type: object
                                  properties:
                                    id:
                                      type: string
                                    email:
                                      type: string
                                  required:
                                    - id
                                    - email
                                - type: 'null'
                              description: The registration before or after it
                          required:
                            - type
                            - at
                            - what
                            - by
                            - changes
                            - other
                        - type: object
                          properties:
                            type:
                              type: string
                              const: own
                            at:
                              type: string
                              format: date-time
                            what:
                              type: string
                              enum:
                                - registered
                                - offered
                                - verified
                                - confirmed
                                - ended
                          required:
                            - type
                            - at
                            - what
                        - type: object
                          properties:
                            type:
                              type: string
                              const: attendance
                            at:
                              type: string
                              format: date-time
                            what:
                              type: string
                              enum:
                                - door
                                - link
                                - import
                                - staff
                                - undone
                                - certified
                                - withdrawn
                            by:
                              type:
                                - string
                                - 'null'
                          required:
                            - type
                            - at
                            - what
                            - by
                        - type: object
                          properties:
                            type:
                              type: string
                              const: mail
                            at:
                              type: string
                              format: date-time
                            kind:
                              type: string
                            subject:
                              description: Of a message that staff wrote
                              type:
                                - string
                                - 'null'
                            state:
                              type: string
                              enum:
                                - queued
                                - failing
                                - sent
                                - skipped
                                - opted_out
                                - failed
                            cause:
                              type:
                                - string
                                - 'null'
                          required:
                            - type
                            - at
                            - kind
                            - subject
                            - state
                            - cause
                    description: Oldest first
                required:
                  - status
                  - guest
                  - hold_ends_at
                  - place_in_line
                  - questions
                  - seats
                  - timeline
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/guests/{id}/details:
    post:
      operationId: correctGuest
      tags:
        - 'Operator: guests'
      summary: Correct a name, company, job title or phone
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                full_name:
                  type: string
                  minLength: 1
                company:
                  type: string
                job_title:
                  type: string
                phone:
                  type:
                    - string
                    - 'null'
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  id:
                    type: string
                    description: The registration that stands now
                  changed:
                    type: boolean
                    description: false when it had been done already
                required:
                  - status
                  - id
                  - changed
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict, cancelled
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/guests/{id}/address:
    post:
      operationId: correctGuestAddress
      tags:
        - 'Operator: guests'
      summary: Replace a registration by one at the right address
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                  minLength: 1
                mail:
                  default: true
                  description: Whether to mail them about it. Someone who is not confirmed is always mailed.
                  type: boolean
              required:
                - email
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  id:
                    type: string
                    description: The registration that stands now
                  changed:
                    type: boolean
                    description: false when it had been done already
                required:
                  - status
                  - id
                  - changed
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict, cancelled, duplicate
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/guests/{id}/transfer:
    post:
      operationId: transferSeat
      tags:
        - 'Operator: guests'
      summary: Pass a seat to a colleague
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                full_name:
                  type: string
                  minLength: 1
                email:
                  type: string
                  minLength: 1
                company:
                  default: ''
                  type: string
                job_title:
                  default: ''
                  type: string
                phone:
                  type:
                    - string
                    - 'null'
                language:
                  description: 'Of their mail. Left out: that of the guest whose seat they take, or else the event’s own.'
                  anyOf:
                    - type: string
                      enum:
                        - en
                        - id
                    - type: string
                      const: ''
                mail:
                  default: true
                  description: Whether to mail them about it
                  type: boolean
              required:
                - full_name
                - email
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  id:
                    type: string
                    description: The registration that stands now
                  changed:
                    type: boolean
                    description: false when it had been done already
                required:
                  - status
                  - id
                  - changed
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict, cancelled, duplicate
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/guests/{id}/confirm:
    post:
      operationId: confirmGuest
      tags:
        - 'Operator: guests'
      summary: Confirm a hold, or seat someone who has no seat
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                mail:
                  default: true
                  description: Whether to mail them about it
                  type: boolean
                raise_capacity:
                  default: false
                  description: At a full event, raise the capacity by just the seats that this takes. Otherwise it is refused.
                  type: boolean
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  id:
                    type: string
                    description: The registration that stands now
                  changed:
                    type: boolean
                    description: false when it had been done already
                required:
                  - status
                  - id
                  - changed
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict, cancelled, full
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/guests/{id}/remove:
    post:
      operationId: removeGuest
      tags:
        - 'Operator: guests'
      summary: End one registration
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                mail:
                  default: true
                  description: Whether to mail them about it, if they were confirmed
                  type: boolean
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  id:
                    type: string
                    description: The registration that stands now
                  changed:
                    type: boolean
                    description: false when it had been done already
                required:
                  - status
                  - id
                  - changed
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict, cancelled
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/guests/{id}/resend:
    post:
      operationId: resendToGuest
      tags:
        - 'Operator: guests'
      summary: Send a guest the mail of their status again
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  id:
                    type: string
                    description: The registration that stands now
                  changed:
                    type: boolean
                    description: false when it had been done already
                required:
                  - status
                  - id
                  - changed
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict, cancelled
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/exports/registrations:
    get:
      operationId: downloadRegistrations
      tags:
        - 'Operator: guests'
      summary: Registrations as one file
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: event
          in: query
          required: false
          schema:
            description: A slug. Leave it out for every event.
            type: string
        - name: status
          in: query
          required: false
          schema:
            description: 'Left out: all but unverified and in_review, and but invitations that were not accepted'
            type: string
            enum:
              - pending
              - confirmed
              - waiting
              - expired
              - cancelled
              - unverified
              - in_review
              - all
        - name: attended
          in: query
          required: false
          schema:
            description: Only those who attended, or confirmed guests who did not
            type: string
            enum:
              - yes
              - no
        - name: consent
          in: query
          required: false
          schema:
            description: 'A consent’s key, with `event`: only verified people whose consent stands, without other answers or campaign'
            type: string
        - name: since
          in: query
          required: false
          schema:
            description: Only those made at or after this time
            type: string
            format: date-time
        - name: format
          in: query
          required: false
          schema:
            default: xlsx
            type: string
            enum:
              - xlsx
              - csv
              - json
        - name: delimiter
          in: query
          required: false
          schema:
            default: ','
            description: For CSV
            type: string
            enum:
              - ','
              - ;
              - tab
      responses:
        '200':
          description: Done
          content:
            text/csv: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
            application/json: {}
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/exports/demo-requests:
    get:
      operationId: downloadDemoRequests
      tags:
        - 'Operator: guests'
      summary: Demo requests as one file
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: since
          in: query
          required: false
          schema:
            description: Only those made at or after this time
            type: string
            format: date-time
        - name: format
          in: query
          required: false
          schema:
            default: xlsx
            type: string
            enum:
              - xlsx
              - csv
              - json
        - name: delimiter
          in: query
          required: false
          schema:
            default: ','
            description: For CSV
            type: string
            enum:
              - ','
              - ;
              - tab
      responses:
        '200':
          description: Done
          content:
            text/csv: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
            application/json: {}
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/exports/partners:
    get:
      operationId: downloadPartners
      tags:
        - 'Operator: guests'
      summary: Partner applications as one file
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: since
          in: query
          required: false
          schema:
            description: Only those made at or after this time
            type: string
            format: date-time
        - name: format
          in: query
          required: false
          schema:
            default: xlsx
            type: string
            enum:
              - xlsx
              - csv
              - json
        - name: delimiter
          in: query
          required: false
          schema:
            default: ','
            description: For CSV
            type: string
            enum:
              - ','
              - ;
              - tab
      responses:
        '200':
          description: Done
          content:
            text/csv: {}
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {}
            application/json: {}
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/door:
    get:
      operationId: listDoors
      tags:
        - 'Operator: door'
      summary: The events whose door the caller may work
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: integer
                        slug:
                          type: string
                        title:
                          type: string
                        event_date:
                          type: string
                          format: date-time
                        closes_at:
                          type: string
                          format: date-time
                          description: From then a volunteer can only send scans, and a phone drops its list
                        cancelled:
                          type: boolean
                        online:
                          type: boolean
                          description: Its guests have no tickets
                      required:
                        - id
                        - slug
                        - title
                        - event_date
                        - closes_at
                        - cancelled
                        - online
                    description: Soonest first
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/door:
    get:
      operationId: getDoorList
      tags:
        - 'Operator: door'
      summary: The list that a phone keeps, or what has changed in it
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: since
          in: query
          required: false
          schema:
            description: 'The `as_of` of an earlier answer: only who has changed since. An erased guest leaves only a whole list.'
            type: string
            format: date-time
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  as_of:
                    type: string
                    format: date-time
                    description: The server’s clock
                  event:
                    type: object
                    properties:
                      id:
                        type: integer
                      slug:
                        type: string
                      title:
                        type: string
                      event_date:
                        type: string
                        format: date-time
                      closes_at:
                        type: string
                        format: date-time
                        description: From then a volunteer can only send scans, and a phone drops its list
                      cancelled:
                        type: boolean
                      online:
                        type: boolean
                        description: Its guests have no tickets
                    required:
                      - id
                      - slug
                      - title
                      - event_date
                      - closes_at
                      - cancelled
                      - online
                  counts:
                    type: object
                    properties:
                      inside:
                        type: integer
                      confirmed:
                        type: integer
                      free_seats:
                        description: null when unlimited
                        type:
                          - integer
                          - 'null'
                      conflicts:
                        type: integer
                        description: Guests let in twice, or without a seat
                    required:
                      - inside
                      - confirmed
                      - free_seats
                      - conflicts
                  guests:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        ticket:
                          type:
                            - string
                            - 'null'
                        name:
                          type: string
                        company:
                          type: string
                        email:
                          type: string
                        standing:
                          type: string
                          enum:
                            - confirmed
                            - not_confirmed
                            - cancelled
                            - gone
                          description: 'gone: take it off the list'
                        entry:
                          anyOf:
                            - type: object
                              properties:
                                id:
                                  type: string
                                  description: The scan’s, by which it is undone
                                at:
                                  type: string
                                  format: date-time
                                by:
                                  type:
                                    - string
                                    - 'null'
                              required:
                                - id
                                - at
                                - by
                            - type: 'null'
                          description: Their first, if they are in
                      required:
                        - id
                        - ticket
                        - name
                        - company
                        - email
                        - standing
                        - entry
                required:
                  - status
                  - as_of
                  - event
                  - counts
                  - guests
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: closed
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/door/scans:
    post:
      operationId: sendScans
      tags:
        - 'Operator: door'
      summary: Check guests in, or undo that
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                device:
                  default: ''
                  description: Tells one phone from another
                  type: string
                  maxLength: 40
                scans:
                  maxItems: 100
                  type: array
                  items:
                    oneOf:
                      - type: object
                        properties:
                          type:
                            type: string
                            const: entry
                          id:
                            type: string
                            format: uuid
                            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                            description: Made by the phone. Sent again, it changes nothing.
                          guest_id:
                            type: string
                            format: uuid
                            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                          ticket:
                            description: For one that is not on the phone’s list
                            type: string
                            maxLength: 40
                          at:
                            type: string
                            format: date-time
                          admitted:
                            type: boolean
                            description: The phone has let them in, so it is kept whatever core finds. Otherwise it only asks.
                        required:
                          - type
                          - id
                          - at
                          - admitted
                        additionalProperties: false
                      - type: object
                        properties:
                          type:
                            type: string
                            const: undo
                          id:
                            type: string
                            format: uuid
                            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                            description: Of the entry
                        required:
                          - type
                          - id
                        additionalProperties: false
              required:
                - scans
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  results:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        verdict:
                          type: string
                          enum:
                            - welcome
                            - already_in
                            - not_confirmed
                            - cancelled
                            - other_event
                            - unknown
                            - undone
                        guest:
                          anyOf:
                            - type: object
                              properties:
                                id:
                                  type: string
                                ticket:
                                  type:
                                    - string
                                    - 'null'
                                name:
                                  type: string
                                company:
                                  type: string
                                email:
                                  type: string
                                standing:
                                  type: string
                                  enum:
                                    - confirmed
                                    - not_confirmed
                                    - cancelled
                                    - gone
                                  description: 'gone: take it off the list'
                                entry:
                                  anyOf:
                                    - type: object
                                      properties:
                                        id:
                                          type: string
                                          description: The scan’s, by which it is undone
                                        at:
                                          type: string
                                          format: date-time
                                        by:
                                          type:
                                            - string
                                            - 'null'
                                      required:
                                        - id
                                        - at
                                        - by
                                    - type: 'null'
                                  description: Their first, if they are in
                              required:
                                - id
                                - ticket
                                - name
                                - company
                                - email
                                - standing
                                - entry
                            - type: 'null'
                          description: As they stand after all of them
                      required:
                        - id
                        - verdict
                        - guest
                  counts:
                    type: object
                    properties:
                      inside:
                        type: integer
                      confirmed:
                        type: integer
                      free_seats:
                        description: null when unlimited
                        type:
                          - integer
                          - 'null'
                      conflicts:
                        type: integer
                        description: Guests let in twice, or without a seat
                    required:
                      - inside
                      - confirmed
                      - free_seats
                      - conflicts
                required:
                  - status
                  - results
                  - counts
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/door/admit:
    post:
      operationId: admitAtDoor
      tags:
        - 'Operator: door'
      summary: Seat someone who is not confirmed, and check them in
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                id:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                  description: Made by the phone. Sent again, it changes nothing.
                device:
                  default: ''
                  description: Tells one phone from another
                  type: string
                  maxLength: 40
                raise_capacity:
                  default: false
                  description: Not for a volunteer
                  type: boolean
                guest_id:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
              required:
                - id
                - guest_id
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  results:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        verdict:
                          type: string
                          enum:
                            - welcome
                            - already_in
                            - not_confirmed
                            - cancelled
                            - other_event
                            - unknown
                            - undone
                        guest:
                          anyOf:
                            - type: object
                              properties:
                                id:
                                  type: string
                                ticket:
                                  type:
                                    - string
                                    - 'null'
                                name:
                                  type: string
                                company:
                                  type: string
                                email:
                                  type: string
                                standing:
                                  type: string
                                  enum:
                                    - confirmed
                                    - not_confirmed
                                    - cancelled
                                    - gone
                                  description: 'gone: take it off the list'
                                entry:
                                  anyOf:
                                    - type: object
                                      properties:
                                        id:
                                          type: string
                                          description: The scan’s, by which it is undone
                                        at:
                                          type: string
                                          format: date-time
                                        by:
                                          type:
                                            - string
                                            - 'null'
                                      required:
                                        - id
                                        - at
                                        - by
                                    - type: 'null'
                                  description: Their first, if they are in
                              required:
                                - id
                                - ticket
                                - name
                                - company
                                - email
                                - standing
                                - entry
                            - type: 'null'
                          description: As they stand after all of them
                      required:
                        - id
                        - verdict
                        - guest
                  counts:
                    type: object
                    properties:
                      inside:
                        type: integer
                      confirmed:
                        type: integer
                      free_seats:
                        description: null when unlimited
                        type:
                          - integer
                          - 'null'
                      conflicts:
                        type: integer
                        description: Guests let in twice, or without a seat
                    required:
                      - inside
                      - confirmed
                      - free_seats
                      - conflicts
                required:
                  - status
                  - results
                  - counts
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: full, closed, cancelled
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/door/walk-ins:
    post:
      operationId: addWalkIn
      tags:
        - 'Operator: door'
      summary: Seat someone who never registered, and check them in
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                full_name:
                  type: string
                  minLength: 1
                email:
                  type: string
                  minLength: 1
                company:
                  default: ''
                  type: string
                job_title:
                  default: ''
                  type: string
                phone:
                  type:
                    - string
                    - 'null'
                language:
                  description: 'Of their mail. Left out: that of the guest whose seat they take, or else the event’s own.'
                  anyOf:
                    - type: string
                      enum:
                        - en
                        - id
                    - type: string
                      const: ''
                id:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                  description: Made by the phone. Sent again, it changes nothing.
                device:
                  default: ''
                  description: Tells one phone from another
                  type: string
                  maxLength: 40
                raise_capacity:
                  default: false
                  description: Not for a volunteer
                  type: boolean
              required:
                - full_name
                - email
                - id
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  results:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        verdict:
                          type: string
                          enum:
                            - welcome
                            - already_in
                            - not_confirmed
                            - cancelled
                            - other_event
                            - unknown
                            - undone
                        guest:
                          anyOf:
                            - type: object
                              properties:
                                id:
                                  type: string
                                ticket:
                                  type:
                                    - string
                                    - 'null'
                                name:
                                  type: string
                                company:
                                  type: string
                                email:
                                  type: string
                                standing:
                                  type: string
                                  enum:
                                    - confirmed
                                    - not_confirmed
                                    - cancelled
                                    - gone
                                  description: 'gone: take it off the list'
                                entry:
                                  anyOf:
                                    - type: object
                                      properties:
                                        id:
                                          type: string
                                          description: The scan’s, by which it is undone
                                        at:
                                          type: string
                                          format: date-time
                                        by:
                                          type:
                                            - string
                                            - 'null'
                                      required:
                                        - id
                                        - at
                                        - by
                                    - type: 'null'
                                  description: Their first, if they are in
                              required:
                                - id
                                - ticket
                                - name
                                - company
                                - email
                                - standing
                                - entry
                            - type: 'null'
                          description: As they stand after all of them
                      required:
                        - id
                        - verdict
                        - guest
                  counts:
                    type: object
                    properties:
                      inside:
                        type: integer
                      confirmed:
                        type: integer
                      free_seats:
                        description: null when unlimited
                        type:
                          - integer
                          - 'null'
                      conflicts:
                        type: integer
                        description: Guests let in twice, or without a seat
                    required:
                      - inside
                      - confirmed
                      - free_seats
                      - conflicts
                required:
                  - status
                  - results
                  - counts
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: full, closed, cancelled
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/door/conflicts:
    get:
      operationId: listDoorConflicts
      tags:
        - 'Operator: door'
      summary: Guests let in twice, or without a seat
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        guest:
                          type: object
                          properties:
                            id:
                              type: string
                            name:
                              type: string
                            company:
                              type: string
                          required:
                            - id
                            - name
                            - company
                        scans:
                          type: array
                          items:
                            type: object
                            properties:
                              id:
                                type: string
                                description: The scan’s, by which it is undone
                              at:
                                type: string
                                format: date-time
                              by:
                                type:
                                  - string
                                  - 'null'
                              device:
                                type: string
                              verdict:
                                type: string
                                enum:
                                  - welcome
                                  - already_in
                                  - not_confirmed
                                  - cancelled
                                  - other_event
                                  - unknown
                                  - undone
                            required:
                              - id
                              - at
                              - by
                              - device
                              - verdict
                          description: Oldest first
                      required:
                        - guest
                        - scans
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/door/volunteers:
    get:
      operationId: listVolunteers
      tags:
        - 'Operator: door'
      summary: The event’s volunteers
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        email:
                          type: string
                        signed_in_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                      required:
                        - id
                        - email
                        - signed_in_at
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    post:
      operationId: addVolunteer
      tags:
        - 'Operator: door'
      summary: Give someone this door, and mail them its link
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
              required:
                - email
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  url:
                    type: string
                    description: The link that is mailed. Its fragment is a token for POST /operator/sign-in/link, good again and again until the door closes.
                required:
                  - status
                  - url
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: closed, conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/door/volunteers/{id}:
    delete:
      operationId: removeVolunteer
      tags:
        - 'Operator: door'
      summary: End a volunteer’s link and sessions for this event
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/attendance/search:
    post:
      operationId: searchAttendance
      tags:
        - 'Operator: attendance'
      summary: Who attended, and what has become of their certificates
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                search:
                  type: string
                  maxLength: 254
                show:
                  type: string
                  enum:
                    - attended
                    - absent
                    - due
                    - respell
                    - sending
                    - sent
                    - failed
                    - withdrawn
                page:
                  default: 1
                  type: integer
                  minimum: 1
                  maximum: 1000000
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  has_begun:
                    type: boolean
                  hours:
                    type:
                      - number
                      - 'null'
                  needs_title:
                    type: boolean
                    description: The font cannot draw the event’s title, so sending needs a `title`
                  counts:
                    type: object
                    propertyNames:
                      type: string
                      enum:
                        - attended
                        - absent
                        - due
                        - respell
                        - sending
                        - sent
                        - failed
                        - withdrawn
                    additionalProperties:
                      type: integer
                    required:
                      - attended
                      - absent
                      - due
                      - respell
                      - sending
                      - sent
                      - failed
                      - withdrawn
                  total:
                    type: integer
                    description: Of the guests that match
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        full_name:
                          type: string
                        email:
                          type: string
                        attended_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                        certificate:
                          anyOf:
                            - type: string
                              enum:
                                - due
                                - respell
                                - sending
                                - sent
                                - failed
                                - withdrawn
                            - type: 'null'
                        certificate_name:
                          type:
                            - string
                            - 'null'
                      required:
                        - id
                        - full_name
                        - email
                        - attended_at
                        - certificate
                        - certificate_name
                    description: Confirmed guests, by name
                required:
                  - status
                  - has_begun
                  - hours
                  - needs_title
                  - counts
                  - total
                  - data
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/attendance/import:
    post:
      operationId: importAttendance
      tags:
        - 'Operator: attendance'
      summary: Mark those whom a CSV or XLSX report shows to have attended
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: dry_run
          in: query
          required: false
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/octet-stream: {}
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  imported:
                    type: boolean
                  rows:
                    type: array
                    items:
                      type: object
                      properties:
                        row:
                          type: integer
                          description: The first that names this address
                        sheet:
                          type:
                            - string
                            - 'null'
                        name:
                          type: string
                        email:
                          type: string
                        fate:
                          type: string
                          enum:
                            - marked
                            - already
                            - not_confirmed
                            - not_listed
                            - absent
                            - no_address
                      required:
                        - row
                        - sheet
                        - name
                        - email
                        - fate
                required:
                  - status
                  - imported
                  - rows
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/guests/{id}/attendance:
    post:
      operationId: markAttendance
      tags:
        - 'Operator: attendance'
      summary: Mark that a guest attended, or undo it
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                attended:
                  type: boolean
              required:
                - attended
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/certificates:
    post:
      operationId: sendCertificates
      tags:
        - 'Operator: attendance'
      summary: Send a certificate to everyone who attended and has none
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                title:
                  description: For the certificate only, where the font cannot draw the event’s
                  type: string
                  maxLength: 2000
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  queued:
                    type: integer
                  to_respell:
                    type: integer
                required:
                  - status
                  - queued
                  - to_respell
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/certificates/sample:
    get:
      operationId: getSampleCertificate
      tags:
        - 'Operator: attendance'
      summary: The certificate, with a stand-in name
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: title
          in: query
          required: false
          schema:
            description: For the certificate only, where the font cannot draw the event’s
            type: string
            maxLength: 2000
        - name: language
          in: query
          required: false
          schema:
            default: en
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/pdf: {}
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/certificates/mail:
    get:
      operationId: getSampleCertificateMail
      tags:
        - 'Operator: attendance'
      summary: The mail that carries it
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
        - name: title
          in: query
          required: false
          schema:
            description: For the certificate only, where the font cannot draw the event’s
            type: string
            maxLength: 2000
        - name: language
          in: query
          required: false
          schema:
            default: en
            type: string
            enum:
              - en
              - id
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  subject:
                    type: string
                  html:
                    type: string
                required:
                  - status
                  - subject
                  - html
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/guests/{id}/certificate:
    post:
      operationId: sendCertificate
      tags:
        - 'Operator: attendance'
      summary: Send one guest theirs, or send it again with a corrected name
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  description: For the certificate only
                  type: string
                  maxLength: 1000
                title:
                  description: For the certificate only, where the font cannot draw the event’s
                  type: string
                  maxLength: 2000
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    delete:
      operationId: withdrawCertificate
      tags:
        - 'Operator: attendance'
      summary: Withdraw it
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/messages:
    get:
      operationId: listMessages
      tags:
        - Messages
      summary: Its messages to guests, newest first, with their progress
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        event_slug:
                          type: string
                        version:
                          type: integer
                        subject:
                          type: string
                        indonesian_subject:
                          default: ''
                          type: string
                        audience:
                          type: string
                          enum:
                            - confirmed
                            - pending
                            - waiting
                            - in_review
                            - attended
                            - absent
                          description: A status, or the confirmed guests who did or did not attend
                        state:
                          type: string
                          enum:
                            - draft
                            - scheduled
                            - sending
                            - sent
                            - stopped
                            - event_cancelled
                        send_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                          description: When it will go, or went
                        updated_at:
                          type: string
                          format: date-time
                        progress:
                          type: object
                          properties:
                            sent:
                              type: integer
                            waiting:
                              type: integer
                            failed:
                              type: integer
                            skipped:
                              type: integer
                              description: It was stopped, or they left, before their turn
                            opted_out:
                              type: integer
                          required:
                            - sent
                            - waiting
                            - failed
                            - skipped
                            - opted_out
                      required:
                        - id
                        - event_slug
                        - version
                        - subject
                        - audience
                        - state
                        - send_at
                        - updated_at
                        - progress
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    post:
      operationId: sendMessage
      tags:
        - Messages
      summary: Send a message now, or schedule it
      description: 'Safe to repeat: nobody gets the same subject and text twice for one event.'
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                subject:
                  type: string
                  minLength: 1
                  maxLength: 200
                text:
                  type: string
                  minLength: 1
                  maxLength: 20000
                  description: Markdown
                indonesian_subject:
                  default: ''
                  description: For those who registered in Indonesian. Without it, everyone gets `subject` and `text`.
                  type: string
                  maxLength: 200
                indonesian_text:
                  default: ''
                  description: Markdown. It goes with `indonesian_subject`.
                  type: string
                  maxLength: 20000
                audience:
                  default: confirmed
                  type: string
                  enum:
                    - confirmed
                    - pending
                    - waiting
                    - in_review
                    - attended
                    - absent
                  description: A status, or the confirmed guests who did or did not attend
                id:
                  description: Of a draft or a scheduled message, which this replaces
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                version:
                  type: integer
                  minimum: 0
                  maximum: 1000000000
                  description: The one that was edited; 0 for a new message
                send_at:
                  description: A day and a time, in the site’s zone unless it names another. Left out, the message goes now.
                  type: string
                  maxLength: 100
              required:
                - subject
                - text
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: object
                    properties:
                      id:
                        type: string
                      event_slug:
                        type: string
                      version:
                        type: integer
                      subject:
                        type: string
                      text:
                        type: string
                      indonesian_subject:
                        default: ''
                        type: string
                      indonesian_text:
                        default: ''
                        type: string
                      audience:
                        type: string
                        enum:
                          - confirmed
                          - pending
                          - waiting
                          - in_review
                          - attended
                          - absent
                        description: A status, or the confirmed guests who did or did not attend
                      state:
                        type: string
                        enum:
                          - draft
                          - scheduled
                          - sending
                          - sent
                          - stopped
                          - event_cancelled
                      send_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                        description: When it will go, or went
                      updated_at:
                        type: string
                        format: date-time
                      progress:
                        type: object
                        properties:
                          sent:
                            type: integer
                          waiting:
                            type: integer
                          failed:
                            type: integer
                          skipped:
                            type: integer
                            description: It was stopped, or they left, before their turn
                          opted_out:
                            type: integer
                        required:
                          - sent
                          - waiting
                          - failed
                          - skipped
                          - opted_out
                    required:
                      - id
                      - event_slug
                      - version
                      - subject
                      - text
                      - audience
                      - state
                      - send_at
                      - updated_at
                      - progress
                  repeated:
                    type: boolean
                    description: It had been sent or scheduled already, and nothing has changed
                required:
                  - status
                  - data
                  - repeated
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict, cancelled
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/messages/draft:
    post:
      operationId: saveMessageDraft
      tags:
        - Messages
      summary: Save a draft, however incomplete. Refused over a version that this editor has not seen.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                subject:
                  type: string
                  maxLength: 200
                text:
                  type: string
                  maxLength: 20000
                  description: Markdown
                indonesian_subject:
                  default: ''
                  description: For those who registered in Indonesian. Without it, everyone gets `subject` and `text`.
                  type: string
                  maxLength: 200
                indonesian_text:
                  default: ''
                  description: Markdown. It goes with `indonesian_subject`.
                  type: string
                  maxLength: 20000
                audience:
                  default: confirmed
                  type: string
                  enum:
                    - confirmed
                    - pending
                    - waiting
                    - in_review
                    - attended
                    - absent
                  description: A status, or the confirmed guests who did or did not attend
                id:
                  type: string
                  format: uuid
                  pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                  description: Chosen by the caller
                version:
                  type: integer
                  minimum: 0
                  maximum: 1000000000
                  description: The one that was edited; 0 for a new message
              required:
                - subject
                - text
                - id
                - version
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: object
                    properties:
                      id:
                        type: string
                      event_slug:
                        type: string
                      version:
                        type: integer
                      subject:
                        type: string
                      text:
                        type: string
                      indonesian_subject:
                        default: ''
                        type: string
                      indonesian_text:
                        default: ''
                        type: string
                      audience:
                        type: string
                        enum:
                          - confirmed
                          - pending
                          - waiting
                          - in_review
                          - attended
                          - absent
                        description: A status, or the confirmed guests who did or did not attend
                      state:
                        type: string
                        enum:
                          - draft
                          - scheduled
                          - sending
                          - sent
                          - stopped
                          - event_cancelled
                      send_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                        description: When it will go, or went
                      updated_at:
                        type: string
                        format: date-time
                      progress:
                        type: object
                        properties:
                          sent:
                            type: integer
                          waiting:
                            type: integer
                          failed:
                            type: integer
                          skipped:
                            type: integer
                            description: It was stopped, or they left, before their turn
                          opted_out:
                            type: integer
                        required:
                          - sent
                          - waiting
                          - failed
                          - skipped
                          - opted_out
                    required:
                      - id
                      - event_slug
                      - version
                      - subject
                      - text
                      - audience
                      - state
                      - send_at
                      - updated_at
                      - progress
                required:
                  - status
                  - data
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/messages/preview:
    post:
      operationId: previewMessage
      tags:
        - Messages
      summary: The mail, what of the text will not appear, and how many would get it. Changes nothing.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                subject:
                  type: string
                  maxLength: 200
                text:
                  type: string
                  maxLength: 20000
                  description: Markdown
                indonesian_subject:
                  default: ''
                  description: For those who registered in Indonesian. Without it, everyone gets `subject` and `text`.
                  type: string
                  maxLength: 200
                indonesian_text:
                  default: ''
                  description: Markdown. It goes with `indonesian_subject`.
                  type: string
                  maxLength: 20000
                audience:
                  default: confirmed
                  type: string
                  enum:
                    - confirmed
                    - pending
                    - waiting
                    - in_review
                    - attended
                    - absent
                  description: A status, or the confirmed guests who did or did not attend
                send_at:
                  description: A day and a time, in the site’s zone unless it names another. Left out, the message goes now.
                  type: string
                  maxLength: 100
                language:
                  description: As a guest who registered in it gets the mail. English by default.
                  type: string
                  enum:
                    - en
                    - id
              required:
                - subject
                - text
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  html:
                    type: string
                    description: The mail, as a guest of that audience gets it
                  text:
                    type: string
                  notes:
                    type: array
                    items:
                      type: object
                      properties:
                        line:
                          type: integer
                        message:
                          type: string
                      required:
                        - message
                    description: What will not be as written
                  people:
                    type: integer
                    description: Who would get it now
                  opted_out:
                    type: integer
                    description: Left out at their own wish
                  had_it:
                    type: integer
                    description: Left out, since they were sent the same subject and text for this event
                  send_at:
                    anyOf:
                      - type: string
                        format: date-time
                      - type: 'null'
                required:
                  - status
                  - html
                  - text
                  - notes
                  - people
                  - opted_out
                  - had_it
                  - send_at
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/messages/test:
    post:
      operationId: testMessage
      tags:
        - Messages
      summary: Have the worker send it to one address
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                subject:
                  type: string
                  minLength: 1
                  maxLength: 200
                text:
                  type: string
                  minLength: 1
                  maxLength: 20000
                  description: Markdown
                indonesian_subject:
                  default: ''
                  description: For those who registered in Indonesian. Without it, everyone gets `subject` and `text`.
                  type: string
                  maxLength: 200
                indonesian_text:
                  default: ''
                  description: Markdown. It goes with `indonesian_subject`.
                  type: string
                  maxLength: 20000
                audience:
                  default: confirmed
                  type: string
                  enum:
                    - confirmed
                    - pending
                    - waiting
                    - in_review
                    - attended
                    - absent
                  description: A status, or the confirmed guests who did or did not attend
                language:
                  description: As a guest who registered in it gets the mail. English by default.
                  type: string
                  enum:
                    - en
                    - id
                to:
                  description: With the operator’s token. Staff get it at their own address.
                  type: string
              required:
                - subject
                - text
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  id:
                    type: integer
                required:
                  - status
                  - id
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '413':
          description: too_large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/message-tests/{id}:
    get:
      operationId: getMessageTest
      tags:
        - Messages
      summary: What the mail server said to that test
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  report:
                    anyOf:
                      - oneOf:
                          - type: object
                            properties:
                              outcome:
                                type: string
                                const: accepted
                            required:
                              - outcome
                          - type: object
                            properties:
                              outcome:
                                type: string
                                const: written
                                description: To a file, since the worker has no SMTP_URL
                            required:
                              - outcome
                          - type: object
                            properties:
                              outcome:
                                type: string
                                const: refused
                              reply:
                                type: string
                              meaning:
                                type: string
                              check:
                                type: string
                            required:
                              - outcome
                              - reply
                              - meaning
                              - check
                      - type: 'null'
                    description: null until the worker has tried. Kept for an hour.
                required:
                  - status
                  - report
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/messages/{id}:
    get:
      operationId: getMessage
      tags:
        - Messages
      summary: A message, with its text and progress
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: object
                    properties:
                      id:
                        type: string
                      event_slug:
                        type: string
                      version:
                        type: integer
                      subject:
                        type: string
                      text:
                        type: string
                      indonesian_subject:
                        default: ''
                        type: string
                      indonesian_text:
                        default: ''
                        type: string
                      audience:
                        type: string
                        enum:
                          - confirmed
                          - pending
                          - waiting
                          - in_review
                          - attended
                          - absent
                        description: A status, or the confirmed guests who did or did not attend
                      state:
                        type: string
                        enum:
                          - draft
                          - scheduled
                          - sending
                          - sent
                          - stopped
                          - event_cancelled
                      send_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                        description: When it will go, or went
                      updated_at:
                        type: string
                        format: date-time
                      progress:
                        type: object
                        properties:
                          sent:
                            type: integer
                          waiting:
                            type: integer
                          failed:
                            type: integer
                          skipped:
                            type: integer
                            description: It was stopped, or they left, before their turn
                          opted_out:
                            type: integer
                        required:
                          - sent
                          - waiting
                          - failed
                          - skipped
                          - opted_out
                    required:
                      - id
                      - event_slug
                      - version
                      - subject
                      - text
                      - audience
                      - state
                      - send_at
                      - updated_at
                      - progress
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    delete:
      operationId: deleteMessage
      tags:
        - Messages
      summary: Delete one that has not gone
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/messages/{id}/stop:
    post:
      operationId: stopMessage
      tags:
        - Messages
      summary: Send it to nobody else. A scheduled one becomes a draft.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: object
                    properties:
                      id:
                        type: string
                      event_slug:
                        type: string
                      version:
                        type: integer
                      subject:
                        type: string
                      text:
                        type: string
                      indonesian_subject:
                        default: ''
                        type: string
                      indonesian_text:
                        default: ''
                        type: string
                      audience:
                        type: string
                        enum:
                          - confirmed
                          - pending
                          - waiting
                          - in_review
                          - attended
                          - absent
                        description: A status, or the confirmed guests who did or did not attend
                      state:
                        type: string
                        enum:
                          - draft
                          - scheduled
                          - sending
                          - sent
                          - stopped
                          - event_cancelled
                      send_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                        description: When it will go, or went
                      updated_at:
                        type: string
                        format: date-time
                      progress:
                        type: object
                        properties:
                          sent:
                            type: integer
                          waiting:
                            type: integer
                          failed:
                            type: integer
                          skipped:
                            type: integer
                            description: It was stopped, or they left, before their turn
                          opted_out:
                            type: integer
                        required:
                          - sent
                          - waiting
                          - failed
                          - skipped
                          - opted_out
                    required:
                      - id
                      - event_slug
                      - version
                      - subject
                      - text
                      - audience
                      - state
                      - send_at
                      - updated_at
                      - progress
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/overview:
    get:
      operationId: getOverview
      tags:
        - 'Operator: leads, people and results'
      summary: The next events, new leads and failing mail, as far as the caller may see them
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  events:
                    type: object
                    properties:
                      total:
                        type: integer
                      data:
                        type: array
                        items:
                          type: object
                          properties:
                            slug:
                              type: string
                            title:
                              type: string
                            event_date:
                              type: string
                              format: date-time
                            sample:
                              type: boolean
                            state:
                              type: string
                              enum:
                                - open
                                - full
                                - closed
                            max_participants:
                              type:
                                - integer
                                - 'null'
                            confirmed:
                              type: integer
                            pending:
                              type: integer
                            waiting:
                              type: integer
                            free:
                              description: null when unlimited
                              type:
                                - integer
                                - 'null'
                          required:
                            - slug
                            - title
                            - event_date
                            - sample
                            - state
                            - max_participants
                            - confirmed
                            - pending
                            - waiting
                            - free
                    required:
                      - total
                      - data
                  reviews:
                    description: Requests that wait for a decision, by event
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        title:
                          type: string
                        count:
                          type: integer
                      required:
                        - slug
                        - title
                        - count
                  new_leads:
                    type: object
                    properties:
                      total:
                        type: integer
                      data:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: string
                            kind:
                              type: string
                              enum:
                                - demo
                                - partner
                            full_name:
                              type: string
                            email:
                              type: string
                            company:
                              type: string
                            product:
                              description: null for a partner application
                              type:
                                - string
                                - 'null'
                            created_at:
                              type: string
                              format: date-time
                            state:
                              type: string
                              enum:
                                - new
                                - contacted
                                - qualified
                                - closed
                            owner:
                              anyOf:
                                - type: object
                                  properties:
                                    id:
                                      type: string
                                    email:
                                      type: string
                                  required:
                                    - id
                                    - email
                                - type: 'null'
                          required:
                            - id
                            - kind
                            - full_name
                            - email
                            - company
                            - product
                            - created_at
                            - state
                            - owner
                    required:
                      - total
                      - data
                  mail:
                    type: object
                    properties:
                      retrying:
                        type: integer
                      failed:
                        type: integer
                        description: In the last 7 days
                    required:
                      - retrying
                      - failed
                  webhooks:
                    type: object
                    properties:
                      retrying:
                        type: integer
                      failed:
                        type: integer
                        description: In the last 7 days
                    required:
                      - retrying
                      - failed
                  first_steps:
                    type: array
                    items:
                      type: string
                      enum:
                        - publish_event
                        - publish_article
                        - add_staff
                    description: Those not yet taken that the caller can take
                required:
                  - status
                  - first_steps
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/events/{slug}/results:
    get:
      operationId: getResults
      tags:
        - 'Operator: leads, people and results'
      summary: Who registered, confirmed and later asked for a demo, over time and by source
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: slug
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  total:
                    type: object
                    properties:
                      registered:
                        type: integer
                        description: People, each by their first registration for the event
                      confirmed:
                        type: integer
                        description: Of those, who hold a confirmed seat now
                      asked_for_demo:
                        type: integer
                        description: Of those who registered, who sent a demo request afterwards
                    required:
                      - registered
                      - confirmed
                      - asked_for_demo
                  attendance:
                    anyOf:
                      - type: object
                        properties:
                          attended:
                            type: integer
                          no_shows:
                            type: integer
                          rate:
                            type: number
                            description: The share that attended, from 0 to 1
                        required:
                          - attended
                          - no_shows
                          - rate
                      - type: 'null'
                    description: Of confirmed guests. null until somebody has attended.
                  unit:
                    type: string
                    enum:
                      - minute
                      - ten_minutes
                      - hour
                      - day
                      - week
                      - month
                  periods:
                    type: array
                    items:
                      type: object
                      properties:
                        registered:
                          type: integer
                          description: People, each by their first registration for the event
                        confirmed:
                          type: integer
                          description: Of those, who hold a confirmed seat now
                        asked_for_demo:
                          type: integer
                          description: Of those who registered, who sent a demo request afterwards
                        starts_at:
                          type: string
                          format: date-time
                      required:
                        - registered
                        - confirmed
                        - asked_for_demo
                        - starts_at
                    description: By the clocks of the site’s zone, with no gaps
                  sources:
                    type: array
                    items:
                      type: object
                      properties:
                        registered:
                          type: integer
                          description: People, each by their first registration for the event
                        confirmed:
                          type: integer
                          description: Of those, who hold a confirmed seat now
                        asked_for_demo:
                          type: integer
                          description: Of those who registered, who sent a demo request afterwards
                        source:
                          description: utm_source, or else the referring site, or null
                          type:
                            - string
                            - 'null'
                      required:
                        - registered
                        - confirmed
                        - asked_for_demo
                        - source
                    description: The largest, in order
                  other_sources:
                    anyOf:
                      - type: object
                        properties:
                          registered:
                            type: integer
                            description: People, each by their first registration for the event
                          confirmed:
                            type: integer
                            description: Of those, who hold a confirmed seat now
                          asked_for_demo:
                            type: integer
                            description: Of those who registered, who sent a demo request afterwards
                          count:
                            type: integer
                        required:
                          - registered
                          - confirmed
                          - asked_for_demo
                          - count
                      - type: 'null'
                    description: The rest together
                  choices:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        label:
                          type: string
                        several:
                          type: boolean
                        answered:
                          type: integer
                        options:
                          type: array
                          items:
                            type: object
                            properties:
                              option:
                                type: string
                              count:
                                type: integer
                              dropped:
                                type: boolean
                            required:
                              - option
                              - count
                              - dropped
                      required:
                        - key
                        - label
                        - several
                        - answered
                        - options
                    description: Each choice question, as answered by those who hold a seat or wait for one or for a decision
                  consents:
                    type: array
                    items:
                      type: object
                      properties:
                        key:
                          type: string
                        wordings:
                          type: array
                          items:
                            type: string
                          description: Today’s first
                        people:
                          type: integer
                          description: On the list that a sponsor may have
                      required:
                        - key
                        - wordings
                        - people
                required:
                  - status
                  - total
                  - attendance
                  - unit
                  - periods
                  - sources
                  - other_sources
                  - choices
                  - consents
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/leads/search:
    post:
      operationId: searchLeads
      tags:
        - 'Operator: leads, people and results'
      summary: Leads, newest first, 50 to a page
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                search:
                  default: ''
                  description: Every word must be in the name, address, company, job title or phone number
                  type: string
                  maxLength: 300
                state:
                  type: string
                  enum:
                    - new
                    - contacted
                    - qualified
                    - closed
                kind:
                  type: string
                  enum:
                    - demo
                    - partner
                owner:
                  anyOf:
                    - type: string
                      enum:
                        - me
                        - nobody
                    - type: string
                      format: uuid
                      pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                page:
                  default: 1
                  type: integer
                  minimum: 1
                  maximum: 1000000
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        kind:
                          type: string
                          enum:
                            - demo
                            - partner
                        full_name:
                          type: string
                        email:
                          type: string
                        company:
                          type: string
                        product:
                          description: null for a partner application
                          type:
                            - string
                            - 'null'
                        created_at:
                          type: string
                          format: date-time
                        state:
                          type: string
                          enum:
                            - new
                            - contacted
                            - qualified
                            - closed
                        owner:
                          anyOf:
                            - type: object
                              properties:
                                id:
                                  type: string
                                email:
                                  type: string
                              required:
                                - id
                                - email
                            - type: 'null'
                      required:
                        - id
                        - kind
                        - full_name
                        - email
                        - company
                        - product
                        - created_at
                        - state
                        - owner
                  total:
                    type: integer
                  per_page:
                    type: integer
                  states:
                    type: object
                    propertyNames:
                      type: string
                      enum:
                        - new
                        - contacted
                        - qualified
                        - closed
                    additionalProperties:
                      type: integer
                    required:
                      - new
                      - contacted
                      - qualified
                      - closed
                    description: What `total` would be with each `state`
                required:
                  - status
                  - data
                  - total
                  - per_page
                  - states
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/lead-owners:
    get:
      operationId: listLeadOwners
      tags:
        - 'Operator: leads, people and results'
      summary: The staff who can own a lead
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        email:
                          type: string
                      required:
                        - id
                        - email
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/leads/{id}:
    get:
      operationId: getLead
      tags:
        - 'Operator: leads, people and results'
      summary: A lead with its state, owner and notes
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: object
                    properties:
                      id:
                        type: string
                      kind:
                        type: string
                        enum:
                          - demo
                          - partner
                      full_name:
                        type: string
                      email:
                        type: string
                      phone:
                        type: string
                      company:
                        type: string
                      job_title:
                        type: string
                      product:
                        description: null for a partner application
                        type:
                          - string
                          - 'null'
                      message:
                        type: string
                      created_at:
                        type: string
                        format: date-time
                      consent:
                        type: boolean
                        description: To marketing mail
                      consented_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                      consent_wording:
                        description: The words that they agreed to
                        type:
                          - string
                          - 'null'
                      utm_source:
                        type:
                          - string
                          - 'null'
                      utm_medium:
                        type:
                          - string
                          - 'null'
                      utm_campaign:
                        type:
                          - string
                          - 'null'
                      utm_term:
                        type:
                          - string
                          - 'null'
                      utm_content:
                        type:
                          - string
                          - 'null'
                      referrer_host:
                        default: null
                        description: The site that the visit came from
                        type:
                          - string
                          - 'null'
                      language:
                        description: That they used, unless it was English
                        type: string
                        enum:
                          - en
                          - id
                      state:
                        type: string
                        enum:
                          - new
                          - contacted
                          - qualified
                          - closed
                      owner:
                        anyOf:
                          - type: object
                            properties:
                              id:
                                type: string
                              email:
                                type: string
                            required:
                              - id
                              - email
                          - type: 'null'
                      notes:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: string
                            author:
                              description: null for the operator’s token
                              type:
                                - string
                                - 'null'
                            text:
                              type: string
                            created_at:
                              type: string
                              format: date-time
                          required:
                            - id
                            - author
                            - text
                            - created_at
                        description: Newest first
                    required:
                      - id
                      - kind
                      - full_name
                      - email
                      - phone
                      - company
                      - job_title
                      - product
                      - message
                      - created_at
                      - consent
                      - consented_at
                      - consent_wording
                      - utm_source
                      - utm_medium
                      - utm_campaign
                      - utm_term
                      - utm_content
                      - state
                      - owner
                      - notes
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/leads/{id}/change:
    post:
      operationId: changeLead
      tags:
        - 'Operator: leads, people and results'
      summary: Set a lead’s state or owner
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                state:
                  type: string
                  enum:
                    - new
                    - contacted
                    - qualified
                    - closed
                owner_id:
                  anyOf:
                    - type: string
                      format: uuid
                      pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
                    - type: 'null'
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  before:
                    type: object
                    properties:
                      state:
                        type: string
                        enum:
                          - new
                          - contacted
                          - qualified
                          - closed
                      owner:
                        anyOf:
                          - type: object
                            properties:
                              id:
                                type: string
                              email:
                                type: string
                            required:
                              - id
                              - email
                          - type: 'null'
                    required:
                      - state
                      - owner
                  after:
                    type: object
                    properties:
                      state:
                        type: string
                        enum:
                          - new
                          - contacted
                          - qualified
                          - closed
                      owner:
                        anyOf:
                          - type: object
                            properties:
                              id:
                                type: string
                              email:
                                type: string
                            required:
                              - id
                              - email
                          - type: 'null'
                    required:
                      - state
                      - owner
                required:
                  - status
                  - before
                  - after
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/leads/{id}/notes:
    post:
      operationId: addLeadNote
      tags:
        - 'Operator: leads, people and results'
      summary: Add a note to a lead
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                key:
                  type: string
                  pattern: ^[\w-]{8,64}$
                  description: Made up for each note. Sent again by its author, it names the same note, whose text it replaces.
                text:
                  type: string
                  minLength: 1
              required:
                - key
                - text
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: object
                    properties:
                      id:
                        type: string
                      author:
                        description: null for the operator’s token
                        type:
                          - string
                          - 'null'
                      text:
                        type: string
                      created_at:
                        type: string
                        format: date-time
                    required:
                      - id
                      - author
                      - text
                      - created_at
                required:
                  - status
                  - data
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/leads/{id}/notes/{note}:
    delete:
      operationId: deleteLeadNote
      tags:
        - 'Operator: leads, people and results'
      summary: Delete a note, as its author or an admin
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: note
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                required:
                  - status
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/people/search:
    post:
      operationId: searchPeople
      tags:
        - 'Operator: leads, people and results'
      summary: The 50 people with the newest matching registration or lead
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                search:
                  default: ''
                  description: Every word must be in the name, address, company, job title or phone number
                  type: string
                  maxLength: 300
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                          description: Of their newest registration or lead. That of any other names them too.
                        email:
                          type: string
                        full_name:
                          type: string
                          description: Empty for someone who was only invited, by their address
                        company:
                          type: string
                        job_title:
                          type: string
                        domain:
                          description: null for a free-mail address
                          type:
                            - string
                            - 'null'
                        last_seen_at:
                          type: string
                          format: date-time
                        registrations:
                          type: array
                          items:
                            type: object
                            properties:
                              id:
                                type: string
                              event_slug:
                                type: string
                              event_title:
                                type: string
                              event_date:
                                type: string
                                format: date-time
                              status:
                                type: string
                                enum:
                                  - pending
                                  - confirmed
                                  - waiting
                                  - expired
                                  - cancelled
                                  - unverified
                                  - in_review
                              ended_by:
                                type:
                                  - string
                                  - 'null'
                              unaccepted:
                                anyOf:
                                  - type: string
                                    enum:
                                      - invitation
                                      - seat
                                  - type: 'null'
                                description: An invitation, or a colleague’s offer of a seat, that was not accepted and so is no registration
                              attended_at:
                                anyOf:
                                  - type: string
                                    format: date-time
                                  - type: 'null'
                              created_at:
                                type: string
                                format: date-time
                            required:
                              - id
                              - event_slug
                              - event_title
                              - event_date
                              - status
                              - ended_by
                              - unaccepted
                              - attended_at
                              - created_at
                        leads:
                          type: array
                          items:
                            type: object
                            properties:
                              id:
                                type: string
                              kind:
                                type: string
                                enum:
                                  - demo
                                  - partner
                              product:
                                description: null for a partner application
                                type:
                                  - string
                                  - 'null'
                              created_at:
                                type: string
                                format: date-time
                              state:
                                type: string
                                enum:
                                  - new
                                  - contacted
                                  - qualified
                                  - closed
                            required:
                              - id
                              - kind
                              - product
                              - created_at
                              - state
                      required:
                        - id
                        - email
                        - full_name
                        - company
                        - job_title
                        - domain
                        - last_seen_at
                        - registrations
                        - leads
                  more:
                    type: boolean
                    description: Whether a narrower search may find others
                required:
                  - status
                  - data
                  - more
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/people/{id}:
    get:
      operationId: getPerson
      tags:
        - 'Operator: leads, people and results'
      summary: All that one address did, by the id of any of its registrations or leads
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: object
                    properties:
                      id:
                        type: string
                        description: Of their newest registration or lead. That of any other names them too.
                      email:
                        type: string
                      full_name:
                        type: string
                        description: Empty for someone who was only invited, by their address
                      company:
                        type: string
                      job_title:
                        type: string
                      domain:
                        description: null for a free-mail address
                        type:
                          - string
                          - 'null'
                      last_seen_at:
                        type: string
                        format: date-time
                      registrations:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: string
                            event_slug:
                              type: string
                            event_title:
                              type: string
                            event_date:
                              type: string
                              format: date-time
                            status:
                              type: string
                              enum:
                                - pending
                                - confirmed
                                - waiting
                                - expired
                                - cancelled
                                - unverified
                                - in_review
                            ended_by:
                              type:
                                - string
                                - 'null'
                            unaccepted:
                              anyOf:
                                - type: string
                                  enum:
                                    - invitation
                                    - seat
                                - type: 'null'
                              description: An invitation, or a colleague’s offer of a seat, that was not accepted and so is no registration
                            attended_at:
                              anyOf:
                                - type: string
                                  format: date-time
                                - type: 'null'
                            created_at:
                              type: string
                              format: date-time
                          required:
                            - id
                            - event_slug
                            - event_title
                            - event_date
                            - status
                            - ended_by
                            - unaccepted
                            - attended_at
                            - created_at
                      leads:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: string
                            kind:
                              type: string
                              enum:
                                - demo
                                - partner
                            product:
                              description: null for a partner application
                              type:
                                - string
                                - 'null'
                            created_at:
                              type: string
                              format: date-time
                            state:
                              type: string
                              enum:
                                - new
                                - contacted
                                - qualified
                                - closed
                          required:
                            - id
                            - kind
                            - product
                            - created_at
                            - state
                    required:
                      - id
                      - email
                      - full_name
                      - company
                      - job_title
                      - domain
                      - last_seen_at
                      - registrations
                      - leads
                  details:
                    type: object
                    propertyNames:
                      type: string
                      enum:
                        - full_name
                        - company
                        - job_title
                        - phone
                    additionalProperties:
                      type: array
                      items:
                        type: string
                    required:
                      - full_name
                      - company
                      - job_title
                      - phone
                    description: Each value that their records hold, newest first
                  company:
                    anyOf:
                      - type: object
                        properties:
                          domain:
                            type: string
                          name:
                            type: string
                            description: As most of its people give it
                          people:
                            type: integer
                          confirmed:
                            type: integer
                            description: People with a confirmed seat at any event
                          attended:
                            type: integer
                            description: People who attended any event
                          asked_for_demo:
                            type: integer
                          applied_as_partner:
                            type: integer
                          partial:
                            type: boolean
                            description: Only its newest 2000 registrations and leads were read
                        required:
                          - domain
                          - name
                          - people
                          - confirmed
                          - attended
                          - asked_for_demo
                          - applied_as_partner
                          - partial
                      - type: 'null'
                required:
                  - status
                  - data
                  - details
                  - company
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/people/{id}/hand-over:
    post:
      operationId: handOverPerson
      tags:
        - 'Operator: leads, people and results'
      summary: All that is held about a person, to give to them
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: object
                    properties:
                      email:
                        type: string
                      held_by:
                        type: string
                      made_at:
                        type: string
                        format: date-time
                      opted_out_at:
                        anyOf:
                          - type: string
                            format: date-time
                          - type: 'null'
                        description: Of messages to guests
                      registrations:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: string
                            event_slug:
                              type: string
                            event_title:
                              type: string
                              description: As it is now
                            status:
                              type: string
                              enum:
                                - pending
                                - confirmed
                                - waiting
                                - expired
                                - cancelled
                                - unverified
                                - in_review
                            full_name:
                              type: string
                            email:
                              type: string
                            phone:
                              type:
                                - string
                                - 'null'
                            company:
                              type: string
                            job_title:
                              type: string
                            created_at:
                              type: string
                              format: date-time
                            confirmed_at:
                              anyOf:
                                - type: string
                                  format: date-time
                                - type: 'null'
                            ended_at:
                              anyOf:
                                - type: string
                                  format: date-time
                                - type: 'null'
                              description: When it expired or was cancelled
                            end_reason:
                              anyOf:
                                - type: string
                                  enum:
                                    - hold_lapsed
                                    - no_such_mailbox
                                    - by_registrant
                                    - event_cancelled
                                - type: 'null'
                            utm_source:
                              type:
                                - string
                                - 'null'
                            utm_medium:
                              type:
                                - string
                                - 'null'
                            utm_campaign:
                              type:
                                - string
                                - 'null'
                            utm_term:
                              type:
                                - string
                                - 'null'
                            utm_content:
                              type:
                                - string
                                - 'null'
                            referrer_host:
                              default: null
                              description: The site that the visit came from
                              type:
                                - string
                                - 'null'
                            invited_at:
                              anyOf:
                                - type: string
                                  format: date-time
                                - type: 'null'
                            attended_at:
                              anyOf:
                                - type: string
                                  format: date-time
                                - type: 'null'
                            language:
                              description: That they used, unless it was English
                              type: string
                              enum:
                                - en
                                - id
                            answers:
                              type: object
                              propertyNames:
                                type: string
                              additionalProperties:
                                anyOf:
                                  - type: string
                                  - type: array
                                    items:
                                      type: string
                                  - type: boolean
                              description: 'By key: text for text and choice, a list for choices, true or false for a consent'
                            answer_labels:
                              description: 'By key: each question as it was put to them'
                              type: object
                              propertyNames:
                                type: string
                              additionalProperties:
                                type: string
                            consents:
                              type: array
                              items:
                                type: object
                                properties:
                                  key:
                                    type: string
                                  wording:
                                    type: string
                                    description: The words that they agreed to
                                  given_at:
                                    type: string
                                    format: date-time
                                  withdrawn_at:
                                    anyOf:
                                      - type: string
                                        format: date-time
                                      - type: 'null'
                                required:
                                  - key
                                  - wording
                                  - given_at
                                  - withdrawn_at
                            seated_at:
                              anyOf:
                                - type: string
                                  format: date-time
                                - type: 'null'
                            verified_at:
                              anyOf:
                                - type: string
                                  format: date-time
                                - type: 'null'
                            reminded_at:
                              anyOf:
                                - type: string
                                  format: date-time
                                - type: 'null'
                            approved_at:
                              anyOf:
                                - type: string
                                  format: date-time
                                - type: 'null'
                            check_ins:
                              type: array
                              items:
                                type: object
                                properties:
                                  source:
                                    type: string
                                  verdict:
                                    type: string
                                  at:
                                    type: string
                                    format: date-time
                                  undone_at:
                                    anyOf:
                                      - type: string
                                        format: date-time
                                      - type: 'null'
                                required:
                                  - source
                                  - verdict
                                  - at
                                  - undone_at
                            certificate:
                              anyOf:
                                - type: object
                                  properties:
                                    language:
                                      type: string
                                      enum:
                                        - en
                                        - id
                                    name:
                                      type: string
                                    event_title:
                                      type: string
                                    event_date:
                                      type: string
                                      format: date-time
                                    end_date:
                                      anyOf:
                                        - type: string
                                          format: date-time
                                        - type: 'null'
                                    time_zone:
                                      type: string
                                    hours:
                                      type: number
                                    issuer:
                                      type: string
                                    issued_at:
                                      type: string
                                      format: date-time
                                    withdrawn_at:
                                      anyOf:
                                        - type: string
                                          format: date-time
                                        - type: 'null'
                                  required:
                                    - language
                                    - name
                                    - event_title
                                    - event_date
                                    - end_date
                                    - time_zone
                                    - hours
                                    - issuer
                                    - issued_at
                                    - withdrawn_at
                                - type: 'null'
                            changes:
                              type: array
                              items:
                                type: object
                                properties:
                                  field:
                                    type: string
                                  from:
                                    type:
                                      - string
                                      - 'null'
                                  to:
                                    type:
                                      - string
                                      - 'null'
                                  at:
                                    type: string
                                    format: date-time
                                required:
                                  - field
                                  - from
                                  - to
                                  - at
                              description: What their details and answers were before
                            answers_as_given:
                              type: object
                              propertyNames:
                                type: string
                              additionalProperties:
                                type: object
                                properties:
                                  label:
                                    type: string
                                    description: The question as it was put
                                  value:
                                    anyOf:
                                      - type: string
                                      - type: array
                                        items:
                                          type: string
                                      - type: boolean
                                    description: 'For a consent: true, or false once it is withdrawn'
                                  given_at:
                                    description: Of a consent
                                    type: string
                                    format: date-time
                                  withdrawn_at:
                                    type: string
                                    format: date-time
                                required:
                                  - label
                                  - value
                              description: With the wording and the times
                          required:
                            - id
                            - event_slug
                            - event_title
                            - status
                            - full_name
                            - email
                            - phone
                            - company
                            - job_title
                            - created_at
                            - confirmed_at
                            - ended_at
                            - end_reason
                            - utm_source
                            - utm_medium
                            - utm_campaign
                            - utm_term
                            - utm_content
                            - invited_at
                            - attended_at
                            - seated_at
                            - verified_at
                            - reminded_at
                            - approved_at
                            - check_ins
                            - certificate
                            - changes
                            - answers_as_given
                      leads:
                        type: array
                        items:
                          type: object
                          properties:
                            id:
                              type: string
                            kind:
                              type: string
                              enum:
                                - demo
                                - partner
                            full_name:
                              type: string
                            email:
                              type: string
                            phone:
                              type: string
                            company:
                              type: string
                            job_title:
                              type: string
                            product:
                              description: null for a partner application
                              type:
                                - string
                                - 'null'
                            message:
                              type: string
                            created_at:
                              type: string
                              format: date-time
                            consent:
                              type: boolean
                              description: To marketing mail
                            consented_at:
                              anyOf:
                                - type: string
                                  format: date-time
                                - type: 'null'
                            consent_wording:
                              description: The words that they agreed to
                              type:
                                - string
                                - 'null'
                            utm_source:
                              type:
                                - string
                                - 'null'
                            utm_medium:
                              type:
                                - string
                                - 'null'
                            utm_campaign:
                              type:
                                - string
                                - 'null'
                            utm_term:
                              type:
                                - string
                                - 'null'
                            utm_content:
                              type:
                                - string
                                - 'null'
                            referrer_host:
                              default: null
                              description: The site that the visit came from
                              type:
                                - string
                                - 'null'
                            language:
                              description: That they used, unless it was English
                              type: string
                              enum:
                                - en
                                - id
                            state:
                              type: string
                              enum:
                                - new
                                - contacted
                                - qualified
                                - closed
                            notes:
                              type: array
                              items:
                                type: object
                                properties:
                                  text:
                                    type: string
                                  created_at:
                                    type: string
                                    format: date-time
                                required:
                                  - text
                                  - created_at
                          required:
                            - id
                            - kind
                            - full_name
                            - email
                            - phone
                            - company
                            - job_title
                            - product
                            - message
                            - created_at
                            - consent
                            - consented_at
                            - consent_wording
                            - utm_source
                            - utm_medium
                            - utm_campaign
                            - utm_term
                            - utm_content
                            - state
                            - notes
                      mentions:
                        type: array
                        items:
                          type: object
                          properties:
                            text:
                              type: string
                            created_at:
                              type: string
                              format: date-time
                          required:
                            - text
                            - created_at
                        description: Other people’s messages, and notes on other leads, that hold the address
                      deliveries:
                        type: array
                        items:
                          type: object
                          properties:
                            record_id:
                              type: string
                            channel:
                              type: string
                            kind:
                              type: string
                            subject:
                              description: Of a message to guests
                              type:
                                - string
                                - 'null'
                            status:
                              type: string
                            created_at:
                              type: string
                              format: date-time
                          required:
                            - record_id
                            - channel
                            - kind
                            - subject
                            - status
                            - created_at
                      staff_actions:
                        type: array
                        items:
                          type: object
                          properties:
                            record_id:
                              type: string
                            action:
                              type: string
                            created_at:
                              type: string
                              format: date-time
                          required:
                            - record_id
                            - action
                            - created_at
                    required:
                      - email
                      - held_by
                      - made_at
                      - opted_out_at
                      - registrations
                      - leads
                      - mentions
                      - deliveries
                      - staff_actions
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/people/{id}/correct:
    post:
      operationId: correctPerson
      tags:
        - 'Operator: leads, people and results'
      summary: Set the given details in all of a person’s registrations and leads
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                full_name:
                  type: string
                  minLength: 1
                company:
                  type: string
                  minLength: 1
                job_title:
                  type: string
                  minLength: 1
                phone:
                  type: string
                  description: Empty removes it
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  registrations:
                    type: integer
                    description: Those that changed
                  leads:
                    type: integer
                required:
                  - status
                  - registrations
                  - leads
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/companies/{domain}:
    get:
      operationId: getCompany
      tags:
        - 'Operator: leads, people and results'
      summary: All that the addresses at one domain did
      description: A free-mail domain is a 404.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: domain
          in: path
          required: true
          schema:
            type: string
        - name: page
          in: query
          required: false
          schema:
            default: 1
            type: integer
            minimum: 1
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: object
                    properties:
                      domain:
                        type: string
                      name:
                        type: string
                        description: As most of its people give it
                      people:
                        type: integer
                      confirmed:
                        type: integer
                        description: People with a confirmed seat at any event
                      attended:
                        type: integer
                        description: People who attended any event
                      asked_for_demo:
                        type: integer
                      applied_as_partner:
                        type: integer
                      partial:
                        type: boolean
                        description: Only its newest 2000 registrations and leads were read
                    required:
                      - domain
                      - name
                      - people
                      - confirmed
                      - attended
                      - asked_for_demo
                      - applied_as_partner
                      - partial
                  events:
                    type: array
                    items:
                      type: object
                      properties:
                        slug:
                          type: string
                        title:
                          type: string
                        event_date:
                          type: string
                          format: date-time
                        registered:
                          type: integer
                        confirmed:
                          type: integer
                        attended:
                          type: integer
                      required:
                        - slug
                        - title
                        - event_date
                        - registered
                        - confirmed
                        - attended
                  people:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                          description: Of their newest registration or lead. That of any other names them too.
                        email:
                          type: string
                        full_name:
                          type: string
                          description: Empty for someone who was only invited, by their address
                        company:
                          type: string
                        job_title:
                          type: string
                        domain:
                          description: null for a free-mail address
                          type:
                            - string
                            - 'null'
                        last_seen_at:
                          type: string
                          format: date-time
                        registrations:
                          type: array
                          items:
                            type: object
                            properties:
                              id:
                                type: string
                              event_slug:
                                type: string
                              event_title:
                                type: string
                              event_date:
                                type: string
                                format: date-time
                              status:
                                type: string
                                enum:
                                  - pending
                                  - confirmed
                                  - waiting
                                  - expired
                                  - cancelled
                                  - unverified
                                  - in_review
                              ended_by:
                                type:
                                  - string
                                  - 'null'
                              unaccepted:
                                anyOf:
                                  - type: string
                                    enum:
                                      - invitation
                                      - seat
                                  - type: 'null'
                                description: An invitation, or a colleague’s offer of a seat, that was not accepted and so is no registration
                              attended_at:
                                anyOf:
                                  - type: string
                                    format: date-time
                                  - type: 'null'
                              created_at:
                                type: string
                                format: date-time
                            required:
                              - id
                              - event_slug
                              - event_title
                              - event_date
                              - status
                              - ended_by
                              - unaccepted
                              - attended_at
                              - created_at
                        leads:
                          type: array
                          items:
                            type: object
                            properties:
                              id:
                                type: string
                              kind:
                                type: string
                                enum:
                                  - demo
                                  - partner
                              product:
                                description: null for a partner application
                                type:
                                  - string
                                  - 'null'
                              created_at:
                                type: string
                                format: date-time
                              state:
                                type: string
                                enum:
                                  - new
                                  - contacted
                                  - qualified
                                  - closed
                            required:
                              - id
                              - kind
                              - product
                              - created_at
                              - state
                      required:
                        - id
                        - email
                        - full_name
                        - company
                        - job_title
                        - domain
                        - last_seen_at
                        - registrations
                        - leads
                    description: Those who sent a request first
                  per_page:
                    type: integer
                required:
                  - status
                  - data
                  - events
                  - people
                  - per_page
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/session:
    get:
      operationId: getSession
      tags:
        - Staff and admin
      summary: Who is signed in
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  staff:
                    type: object
                    properties:
                      id:
                        type: string
                      email:
                        type: string
                      role:
                        type: string
                        enum:
                          - admin
                          - marketing
                          - sales
                          - door
                    required:
                      - id
                      - email
                      - role
                  site:
                    type: object
                    properties:
                      brand_name:
                        type: string
                      public_url:
                        type: string
                      time_zone:
                        type: string
                    required:
                      - brand_name
                      - public_url
                      - time_zone
                required:
                  - status
                  - staff
                  - site
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    delete:
      operationId: signOut
      tags:
        - Staff and admin
      summary: End this session
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/staff:
    get:
      operationId: listStaff
      tags:
        - Staff and admin
      summary: The staff, with their sessions
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: string
                        email:
                          type: string
                        role:
                          type: string
                          enum:
                            - admin
                            - marketing
                            - sales
                            - door
                        last_day:
                          anyOf:
                            - type: string
                              format: date
                              pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                            - type: 'null'
                          description: Their access ends with this day, in the site’s zone. null for no end, as an admin must have.
                        expired:
                          type: boolean
                        signed_in_at:
                          anyOf:
                            - type: string
                              format: date-time
                            - type: 'null'
                          description: The last time
                        sessions:
                          type: array
                          items:
                            type: object
                            properties:
                              id:
                                type: string
                              browser:
                                type: string
                              created_at:
                                type: string
                                format: date-time
                              active_at:
                                type: string
                                format: date-time
                            required:
                              - id
                              - browser
                              - created_at
                              - active_at
                      required:
                        - id
                        - email
                        - role
                        - last_day
                        - expired
                        - signed_in_at
                        - sessions
                required:
                  - status
                  - data
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    post:
      operationId: addStaff
      tags:
        - Staff and admin
      summary: Let someone sign in
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
                role:
                  type: string
                  enum:
                    - admin
                    - marketing
                    - sales
                    - door
                last_day:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: 'null'
                  description: Their access ends with this day, in the site’s zone. null for no end, as an admin must have.
              required:
                - email
                - role
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: object
                    properties:
                      id:
                        type: string
                      email:
                        type: string
                      role:
                        type: string
                        enum:
                          - admin
                          - marketing
                          - sales
                          - door
                    required:
                      - id
                      - email
                      - role
                required:
                  - status
                  - data
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: duplicate
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/staff/{id}:
    put:
      operationId: changeStaff
      tags:
        - Staff and admin
      summary: Change a role or a last day. The last admin stays one.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                role:
                  type: string
                  enum:
                    - admin
                    - marketing
                    - sales
                    - door
                last_day:
                  anyOf:
                    - type: string
                      format: date
                      pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                    - type: 'null'
                  description: Their access ends with this day, in the site’s zone. null for no end, as an admin must have.
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  data:
                    type: object
                    properties:
                      id:
                        type: string
                      email:
                        type: string
                      role:
                        type: string
                        enum:
                          - admin
                          - marketing
                          - sales
                          - door
                    required:
                      - id
                      - email
                      - role
                required:
                  - status
                  - data
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
    delete:
      operationId: removeStaff
      tags:
        - Staff and admin
      summary: Remove anyone but the last admin, and end their sessions
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  message:
                    type: string
                required:
                  - status
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/staff/{id}/sessions:
    delete:
      operationId: endSessions
      tags:
        - Staff and admin
      summary: End a person’s sessions and unspent links
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: session
          in: query
          required: false
          schema:
            description: 'Left out: all of them'
            type: string
            format: uuid
            pattern: ^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  ended:
                    type: integer
                required:
                  - status
                  - ended
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/staff/link:
    post:
      operationId: makeSignInLink
      tags:
        - Staff and admin
      summary: A sign-in link to hand over. For the operator’s token alone.
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
              required:
                - email
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  url:
                    type: string
                    description: Good for 15 minutes, and once
                required:
                  - status
                  - url
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '403':
          description: forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '409':
          description: conflict
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/audit/search:
    post:
      operationId: searchAuditLog
      tags:
        - Staff and admin
      summary: The audit log, newest first
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                who:
                  description: One of `everyone`, or null for the operator’s token
                  anyOf:
                    - type: string
                      maxLength: 320
                      pattern: ^\P{Cc}*$
                    - type: 'null'
                action:
                  type: string
                  pattern: ^[\w.]{1,80}$
                from:
                  description: The first day, in the site’s zone
                  type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                to:
                  description: The last day
                  type: string
                  format: date
                  pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))$
                page:
                  default: 1
                  type: integer
                  minimum: 1
                  maximum: 1000000
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  total:
                    type: integer
                  per_page:
                    type: integer
                  everyone:
                    type: array
                    items:
                      type: string
                    description: The staff who appear in the log, whatever the filters
                  data:
                    type: array
                    items:
                      type: object
                      properties:
                        id:
                          type: integer
                        created_at:
                          type: string
                          format: date-time
                        who:
                          type:
                            - string
                            - 'null'
                        action:
                          type: string
                        page:
                          anyOf:
                            - type: object
                              properties:
                                kind:
                                  type: string
                                slug:
                                  type: string
                                title:
                                  type:
                                    - string
                                    - 'null'
                              required:
                                - kind
                                - slug
                                - title
                            - type: 'null'
                        guest:
                          anyOf:
                            - type: object
                              properties:
                                id:
                                  type: string
                                name:
                                  type: string
                                event:
                                  type: string
                              required:
                                - id
                                - name
                                - event
                            - type: 'null'
                          description: null once erased
                        lead:
                          anyOf:
                            - type: object
                              properties:
                                id:
                                  type: string
                                name:
                                  type: string
                              required:
                                - id
                                - name
                            - type: 'null'
                          description: null once erased
                        details:
                          type: object
                          propertyNames:
                            type: string
                          additionalProperties:
                            anyOf:
                              - type: string
                              - type: number
                              - type: boolean
                              - type: array
                                items:
                                  type: string
                      required:
                        - id
                        - created_at
                        - who
                        - action
                        - page
                        - guest
                        - lead
                        - details
                required:
                  - status
                  - total
                  - per_page
                  - everyone
                  - data
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/test-mails:
    post:
      operationId: sendTestMail
      tags:
        - Staff and admin
      summary: Have the worker send a test mail
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                email:
                  type: string
              required:
                - email
              additionalProperties: false
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  id:
                    type: integer
                required:
                  - status
                  - id
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
  /operator/test-mails/{id}:
    get:
      operationId: getTestMail
      tags:
        - Staff and admin
      summary: What became of a test mail
      servers:
        - url: http://{core}
          description: Core’s own listener. The site’s port never offers these routes.
          variables:
            core:
              default: 127.0.0.1:4000
              description: CORE_HOST:CORE_PORT
      security:
        - operatorToken: []
        - session: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        '200':
          description: Done
          content:
            application/json:
              schema:
                type: object
                properties:
                  status:
                    type: boolean
                    const: true
                  report:
                    anyOf:
                      - oneOf:
                          - type: object
                            properties:
                              outcome:
                                type: string
                                const: accepted
                            required:
                              - outcome
                          - type: object
                            properties:
                              outcome:
                                type: string
                                const: written
                                description: To a file, since the worker has no SMTP_URL
                            required:
                              - outcome
                          - type: object
                            properties:
                              outcome:
                                type: string
                                const: refused
                              reply:
                                type: string
                              meaning:
                                type: string
                              check:
                                type: string
                            required:
                              - outcome
                              - reply
                              - meaning
                              - check
                      - type: 'null'
                    description: null until the worker has tried. Kept for an hour.
                required:
                  - status
                  - report
        '400':
          description: invalid
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '401':
          description: unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '404':
          description: not_found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
        '503':
          description: unavailable
          headers:
            Retry-After:
              description: Seconds to wait
              schema:
                type: integer
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Failure'
webhooks:
  lead.created:
    post:
      operationId: leadCreated
      tags:
        - Webhooks
      summary: A demo request or a partner application was stored
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: 'The same on every attempt: use it to drop repeats.'
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: '`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`.'
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: lead.created
                timestamp:
                  type: string
                  format: date-time
                  description: When it happened, not when it was sent
                data:
                  $ref: '#/components/schemas/Lead'
              required:
                - type
                - timestamp
                - data
      responses:
        '410':
          description: 'Failed: not tried again until an operator asks'
        2XX:
          description: Delivered
        default:
          description: Tried again later
  registration.confirmed:
    post:
      operationId: registrationConfirmed
      tags:
        - Webhooks
      summary: A registrant confirmed their seat
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: 'The same on every attempt: use it to drop repeats.'
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: '`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`.'
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: registration.confirmed
                timestamp:
                  type: string
                  format: date-time
                  description: When it happened, not when it was sent
                data:
                  type: object
                  properties:
                    id:
                      type: string
                    event_slug:
                      type: string
                    event_title:
                      type: string
                      description: As it is now
                    status:
                      type: string
                      const: confirmed
                    full_name:
                      type: string
                    email:
                      type: string
                    phone:
                      type:
                        - string
                        - 'null'
                    company:
                      type: string
                    job_title:
                      type: string
                    created_at:
                      type: string
                      format: date-time
                    confirmed_at:
                      anyOf:
                        - type: string
                          format: date-time
                        - type: 'null'
                    ended_at:
                      type: 'null'
                    end_reason:
                      type: 'null'
                    utm_source:
                      type:
                        - string
                        - 'null'
                    utm_medium:
                      type:
                        - string
                        - 'null'
                    utm_campaign:
                      type:
                        - string
                        - 'null'
                    utm_term:
                      type:
                        - string
                        - 'null'
                    utm_content:
                      type:
                        - string
                        - 'null'
                    referrer_host:
                      default: null
                      description: The site that the visit came from
                      type:
                        - string
                        - 'null'
                    invited_at:
                      description: When staff invited them
                      type: string
                      format: date-time
                    attended_at:
                      description: When they came or joined; the event’s start if staff marked it afterwards
                      type: string
                      format: date-time
                    language:
                      description: That they used, unless it was English
                      type: string
                      enum:
                        - en
                        - id
                    answers:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties:
                        anyOf:
                          - type: string
                          - type: array
                            items:
                              type: string
                          - type: boolean
                      description: 'By key: text for text and choice, a list for choices, true or false for a consent'
                    answer_labels:
                      description: 'By key: each question as it was put to them'
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties:
                        type: string
                    consents:
                      type: array
                      items:
                        type: object
                        properties:
                          key:
                            type: string
                          wording:
                            type: string
                            description: The words that they agreed to
                          given_at:
                            type: string
                            format: date-time
                          withdrawn_at:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                        required:
                          - key
                          - wording
                          - given_at
                          - withdrawn_at
                  required:
                    - id
                    - event_slug
                    - event_title
                    - status
                    - full_name
                    - email
                    - phone
                    - company
                    - job_title
                    - created_at
                    - confirmed_at
                    - ended_at
                    - end_reason
                    - utm_source
                    - utm_medium
                    - utm_campaign
                    - utm_term
                    - utm_content
              required:
                - type
                - timestamp
                - data
      responses:
        '410':
          description: 'Failed: not tried again until an operator asks'
        2XX:
          description: Delivered
        default:
          description: Tried again later
  registration.cancelled:
    post:
      operationId: registrationCancelled
      tags:
        - Webhooks
      summary: A registrant gave up their seat, or the event was called off
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: 'The same on every attempt: use it to drop repeats.'
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: '`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`.'
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: registration.cancelled
                timestamp:
                  type: string
                  format: date-time
                  description: When it happened, not when it was sent
                data:
                  type: object
                  properties:
                    id:
                      type: string
                    event_slug:
                      type: string
                    event_title:
                      type: string
                      description: As it is now
                    status:
                      type: string
                      const: cancelled
                    full_name:
                      type: string
                    email:
                      type: string
                    phone:
                      type:
                        - string
                        - 'null'
                    company:
                      type: string
                    job_title:
                      type: string
                    created_at:
                      type: string
                      format: date-time
                    confirmed_at:
                      anyOf:
                        - type: string
                          format: date-time
                        - type: 'null'
                    ended_at:
                      anyOf:
                        - type: string
                          format: date-time
                        - type: 'null'
                      description: When it expired or was cancelled
                    end_reason:
                      anyOf:
                        - type: string
                          enum:
                            - hold_lapsed
                            - no_such_mailbox
                            - by_registrant
                            - event_cancelled
                        - type: 'null'
                    utm_source:
                      type:
                        - string
                        - 'null'
                    utm_medium:
                      type:
                        - string
                        - 'null'
                    utm_campaign:
                      type:
                        - string
                        - 'null'
                    utm_term:
                      type:
                        - string
                        - 'null'
                    utm_content:
                      type:
                        - string
                        - 'null'
                    referrer_host:
                      default: null
                      description: The site that the visit came from
                      type:
                        - string
                        - 'null'
                    invited_at:
                      description: When staff invited them
                      type: string
                      format: date-time
                    attended_at:
                      description: When they came or joined; the event’s start if staff marked it afterwards
                      type: string
                      format: date-time
                    language:
                      description: That they used, unless it was English
                      type: string
                      enum:
                        - en
                        - id
                    answers:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties:
                        anyOf:
                          - type: string
                          - type: array
                            items:
                              type: string
                          - type: boolean
                      description: 'By key: text for text and choice, a list for choices, true or false for a consent'
                    answer_labels:
                      description: 'By key: each question as it was put to them'
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties:
                        type: string
                    consents:
                      type: array
                      items:
                        type: object
                        properties:
                          key:
                            type: string
                          wording:
                            type: string
                            description: The words that they agreed to
                          given_at:
                            type: string
                            format: date-time
                          withdrawn_at:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                        required:
                          - key
                          - wording
                          - given_at
                          - withdrawn_at
                  required:
                    - id
                    - event_slug
                    - event_title
                    - status
                    - full_name
                    - email
                    - phone
                    - company
                    - job_title
                    - created_at
                    - confirmed_at
                    - ended_at
                    - end_reason
                    - utm_source
                    - utm_medium
                    - utm_campaign
                    - utm_term
                    - utm_content
              required:
                - type
                - timestamp
                - data
      responses:
        '410':
          description: 'Failed: not tried again until an operator asks'
        2XX:
          description: Delivered
        default:
          description: Tried again later
  registration.attended:
    post:
      operationId: registrationAttended
      tags:
        - Webhooks
      summary: A guest came, or joined online. Sent only if WEBHOOK_EVENTS lists it.
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: 'The same on every attempt: use it to drop repeats.'
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: '`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`.'
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: registration.attended
                timestamp:
                  type: string
                  format: date-time
                  description: When it happened, not when it was sent
                data:
                  type: object
                  properties:
                    id:
                      type: string
                    event_slug:
                      type: string
                    event_title:
                      type: string
                      description: As it is now
                    status:
                      type: string
                      enum:
                        - pending
                        - confirmed
                        - waiting
                        - expired
                        - cancelled
                        - unverified
                        - in_review
                    full_name:
                      type: string
                    email:
                      type: string
                    phone:
                      type:
                        - string
                        - 'null'
                    company:
                      type: string
                    job_title:
                      type: string
                    created_at:
                      type: string
                      format: date-time
                    confirmed_at:
                      anyOf:
                        - type: string
                          format: date-time
                        - type: 'null'
                    ended_at:
                      anyOf:
                        - type: string
                          format: date-time
                        - type: 'null'
                      description: When it expired or was cancelled
                    end_reason:
                      anyOf:
                        - type: string
                          enum:
                            - hold_lapsed
                            - no_such_mailbox
                            - by_registrant
                            - event_cancelled
                        - type: 'null'
                    utm_source:
                      type:
                        - string
                        - 'null'
                    utm_medium:
                      type:
                        - string
                        - 'null'
                    utm_campaign:
                      type:
                        - string
                        - 'null'
                    utm_term:
                      type:
                        - string
                        - 'null'
                    utm_content:
                      type:
                        - string
                        - 'null'
                    referrer_host:
                      default: null
                      description: The site that the visit came from
                      type:
                        - string
                        - 'null'
                    invited_at:
                      description: When staff invited them
                      type: string
                      format: date-time
                    attended_at:
                      type: string
                      format: date-time
                    language:
                      description: That they used, unless it was English
                      type: string
                      enum:
                        - en
                        - id
                    answers:
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties:
                        anyOf:
                          - type: string
                          - type: array
                            items:
                              type: string
                          - type: boolean
                      description: 'By key: text for text and choice, a list for choices, true or false for a consent'
                    answer_labels:
                      description: 'By key: each question as it was put to them'
                      type: object
                      propertyNames:
                        type: string
                      additionalProperties:
                        type: string
                    consents:
                      type: array
                      items:
                        type: object
                        properties:
                          key:
                            type: string
                          wording:
                            type: string
                            description: The words that they agreed to
                          given_at:
                            type: string
                            format: date-time
                          withdrawn_at:
                            anyOf:
                              - type: string
                                format: date-time
                              - type: 'null'
                        required:
                          - key
                          - wording
                          - given_at
                          - withdrawn_at
                  required:
                    - id
                    - event_slug
                    - event_title
                    - status
                    - full_name
                    - email
                    - phone
                    - company
                    - job_title
                    - created_at
                    - confirmed_at
                    - ended_at
                    - end_reason
                    - utm_source
                    - utm_medium
                    - utm_campaign
                    - utm_term
                    - utm_content
                    - attended_at
              required:
                - type
                - timestamp
                - data
      responses:
        '410':
          description: 'Failed: not tried again until an operator asks'
        2XX:
          description: Delivered
        default:
          description: Tried again later
  person.erased:
    post:
      operationId: personErased
      tags:
        - Webhooks
      summary: A person was erased. Sent only if WEBHOOK_EVENTS lists it.
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: 'The same on every attempt: use it to drop repeats.'
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in seconds since 1970.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: '`v1,` and the base64 HMAC-SHA256 of `id.timestamp.body`.'
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                type:
                  type: string
                  const: person.erased
                timestamp:
                  type: string
                  format: date-time
                  description: When it happened, not when it was sent
                data:
                  type: object
                  properties:
                    email:
                      type: string
                  required:
                    - email
              required:
                - type
                - timestamp
                - data
      responses:
        '410':
          description: 'Failed: not tried again until an operator asks'
        2XX:
          description: Delivered
        default:
          description: Tried again later
components:
  securitySchemes:
    operatorToken:
      type: http
      scheme: bearer
      description: OPERATOR_TOKEN
    session:
      type: apiKey
      in: header
      name: Authorization
      description: '`Session TOKEN`, as the console sends it. The person’s role decides what it opens.'
  schemas:
    Event:
      type: object
      properties:
        id:
          type:
            - integer
            - string
        slug:
          type: string
        title:
          type: string
        image:
          type:
            - string
            - 'null'
        description:
          type: string
          description: HTML
        event_type:
          type: string
          enum:
            - online
            - offline
        event_date:
          type: string
          format: date-time
        event_location:
          type:
            - string
            - 'null'
        registration_deadline:
          type: string
          format: date-time
        max_participants:
          description: null means unlimited
          type:
            - integer
            - 'null'
        available_slots:
          description: null when unlimited
          type:
            - integer
            - 'null'
        end_date:
          anyOf:
            - type: string
              format: date-time
            - type: 'null'
        waitlist:
          type: boolean
          description: Whether a full event takes a waiting list
        cancelled:
          type: boolean
        self_service:
          type: boolean
          description: Whether core offers resending, cancelling and the calendar file
        image_width:
          description: In pixels, of the stored picture. Absent where it is not known.
          type: integer
        image_height:
          description: In pixels, of the stored picture. Absent where it is not known.
          type: integer
        registration_opens:
          type: string
          format: date-time
        visibility:
          type: string
          const: unlisted
          description: Its routes by id also need ?slug=
        approval:
          type: boolean
          const: true
          description: Staff approve each guest, and the venue is not public
        business_email_only:
          type: boolean
          const: true
        hybrid:
          type: boolean
          const: true
          description: An offline event that can also be joined online
        map_url:
          type: string
        speakers:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              role:
                type:
                  - string
                  - 'null'
              photo:
                type:
                  - string
                  - 'null'
            required:
              - name
              - role
              - photo
        partners:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
              logo:
                type:
                  - string
                  - 'null'
              url:
                type:
                  - string
                  - 'null'
            required:
              - name
              - logo
              - url
        questions:
          type: array
          items:
            type: object
            properties:
              key:
                type: string
              label:
                type: string
                description: For a consent, the words that are agreed to
              type:
                type: string
                enum:
                  - text
                  - choice
                  - choices
                  - consent
              options:
                description: For choice and choices
                type: array
                items:
                  type: string
              option_labels:
                description: 'In a translation: how each option reads. An answer is still one of `options`.'
                type: array
                items:
                  type: string
              required:
                type: boolean
            required:
              - key
              - label
              - type
              - required
        has_materials:
          type: boolean
          const: true
          description: Slides or a recording go to its guests afterwards
        certificate_hours:
          type: number
        language:
          description: Of its words. Absent for English.
          type: string
          enum:
            - en
            - id
      required:
        - id
        - slug
        - title
        - image
        - description
        - event_type
        - event_date
        - event_location
        - registration_deadline
        - max_participants
        - available_slots
        - end_date
        - waitlist
        - cancelled
        - self_service
    Article:
      type: object
      properties:
        id:
          type:
            - integer
            - string
        slug:
          type: string
        title:
          type: string
        image:
          type:
            - string
            - 'null'
        content:
          type: string
          description: HTML
        category:
          type: string
        category_slug:
          type: string
        publish_date:
          type: string
          format: date-time
        image_width:
          description: In pixels, of the stored picture. Absent where it is not known.
          type: integer
        image_height:
          description: In pixels, of the stored picture. Absent where it is not known.
          type: integer
        language:
          description: Of its words. Absent for English.
          type: string
          enum:
            - en
            - id
      required:
        - id
        - slug
        - title
        - image
        - content
        - category
        - category_slug
        - publish_date
    Category:
      type: object
      properties:
        title:
          type: string
        slug:
          type: string
      required:
        - title
        - slug
    Registration:
      type: object
      properties:
        id:
          type: string
        event_slug:
          type: string
        event_title:
          type: string
          description: As it is now
        status:
          type: string
          enum:
            - pending
            - confirmed
            - waiting
            - expired
            - cancelled
            - unverified
            - in_review
        full_name:
          type: string
        email:
          type: string
        phone:
          type:
            - string
            - 'null'
        company:
          type: string
        job_title:
          type: string
        created_at:
          type: string
          format: date-time
        confirmed_at:
          anyOf:
            - type: string
              format: date-time
            - type: 'null'
        ended_at:
          anyOf:
            - type: string
              format: date-time
            - type: 'null'
          description: When it expired or was cancelled
        end_reason:
          anyOf:
            - type: string
              enum:
                - hold_lapsed
                - no_such_mailbox
                - by_registrant
                - event_cancelled
            - type: 'null'
        utm_source:
          type:
            - string
            - 'null'
        utm_medium:
          type:
            - string
            - 'null'
        utm_campaign:
          type:
            - string
            - 'null'
        utm_term:
          type:
            - string
            - 'null'
        utm_content:
          type:
            - string
            - 'null'
        referrer_host:
          default: null
          description: The site that the visit came from
          type:
            - string
            - 'null'
        invited_at:
          description: When staff invited them
          type: string
          format: date-time
        attended_at:
          description: When they came or joined; the event’s start if staff marked it afterwards
          type: string
          format: date-time
        language:
          description: That they used, unless it was English
          type: string
          enum:
            - en
            - id
        answers:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            anyOf:
              - type: string
              - type: array
                items:
                  type: string
              - type: boolean
          description: 'By key: text for text and choice, a list for choices, true or false for a consent'
        answer_labels:
          description: 'By key: each question as it was put to them'
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
        consents:
          type: array
          items:
            type: object
            properties:
              key:
                type: string
              wording:
                type: string
                description: The words that they agreed to
              given_at:
                type: string
                format: date-time
              withdrawn_at:
                anyOf:
                  - type: string
                    format: date-time
                  - type: 'null'
            required:
              - key
              - wording
              - given_at
              - withdrawn_at
      required:
        - id
        - event_slug
        - event_title
        - status
        - full_name
        - email
        - phone
        - company
        - job_title
        - created_at
        - confirmed_at
        - ended_at
        - end_reason
        - utm_source
        - utm_medium
        - utm_campaign
        - utm_term
        - utm_content
    Lead:
      type: object
      properties:
        id:
          type: string
        kind:
          type: string
          enum:
            - demo
            - partner
        full_name:
          type: string
        email:
          type: string
        phone:
          type: string
        company:
          type: string
        job_title:
          type: string
        product:
          description: null for a partner application
          type:
            - string
            - 'null'
        message:
          type: string
        created_at:
          type: string
          format: date-time
        consent:
          type: boolean
          description: To marketing mail
        consented_at:
          anyOf:
            - type: string
              format: date-time
            - type: 'null'
        consent_wording:
          description: The words that they agreed to
          type:
            - string
            - 'null'
        utm_source:
          type:
            - string
            - 'null'
        utm_medium:
          type:
            - string
            - 'null'
        utm_campaign:
          type:
            - string
            - 'null'
        utm_term:
          type:
            - string
            - 'null'
        utm_content:
          type:
            - string
            - 'null'
        referrer_host:
          default: null
          description: The site that the visit came from
          type:
            - string
            - 'null'
        language:
          description: That they used, unless it was English
          type: string
          enum:
            - en
            - id
      required:
        - id
        - kind
        - full_name
        - email
        - phone
        - company
        - job_title
        - product
        - message
        - created_at
        - consent
        - consented_at
        - consent_wording
        - utm_source
        - utm_medium
        - utm_campaign
        - utm_term
        - utm_content
    Failure:
      type: object
      properties:
        status:
          type: boolean
          const: false
        error:
          type: string
        code:
          type: string
          description: invalid, unauthorized, forbidden, not_found, method_not_allowed, duplicate, full, closed, not_open, cancelled, conflict, too_large, unsupported_type, rate_limited, internal, unavailable
        reason:
          description: 'The code again, or more exactly: confirmed, seat_held, unverified, waiting, in_review, invited, seat_offered, declined, invitation_ended, event_full, hold_lapsed, hold_released, mailbox_unreachable, registration_cancelled, registration_replaced, seat_transferred, address_corrected, registered_again, event_cancelled, event_unpublished, event_started, event_over, link_unknown, event_not_found, registration_closed, not_open, domain_blocked, business_email_only, not_verified, too_many_transfers, no_certificate, not_attended, event_not_begun, unprintable, message_not_found, message_sent, already_registered, already_waiting, not_registered, guest_not_found, registration_ended, no_seat, over_capacity, unreadable_list, resent_recently, client_budget, mailbox_budget, client_rate, overloaded, cross_site, core_unavailable, article_not_found, delivery_not_found, date_has_passed, has_guests, different_page, version_conflict, edited_in_console, draft_conflict, slug_taken, draft_not_found, revision_not_found, no_session, role, other_person, last_admin, not_listed, address_not_vouched, other_account, issuer_failed, not_a_backup, database_not_empty, links_would_break. More may be added.'
          type: string
        fields:
          description: 'On a 400: field name to message'
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: string
        situation:
          description: What is true now of the link’s person and event
          type: object
          properties:
            reason:
              type: string
              enum:
                - confirmed
                - seat_held
                - unverified
                - waiting
                - in_review
                - invited
                - seat_offered
                - declined
                - invitation_ended
                - event_full
                - hold_lapsed
                - hold_released
                - mailbox_unreachable
                - registration_cancelled
                - registration_replaced
                - seat_transferred
                - address_corrected
                - registered_again
                - event_cancelled
                - event_unpublished
                - event_started
                - event_over
            message:
              type: string
            changed:
              type: boolean
              description: Whether this very call changed the registration
            next:
              type: string
              enum:
                - confirm
                - accept
                - register
                - join_waitlist
                - get_mail_again
                - view_event
                - other_events
            can_cancel:
              type: boolean
            hold_ends_at:
              anyOf:
                - type: string
                  format: date-time
                - type: 'null'
            own_page:
              description: The path of the guest’s own page, once their address is verified
              type: string
            event:
              type: object
              properties:
                id:
                  type:
                    - integer
                    - string
                slug:
                  type: string
                title:
                  type: string
                event_type:
                  type: string
                  enum:
                    - online
                    - offline
                event_date:
                  type: string
                  format: date-time
                end_date:
                  anyOf:
                    - type: string
                      format: date-time
                    - type: 'null'
                event_location:
                  type:
                    - string
                    - 'null'
                state:
                  type: string
                  enum:
                    - open
                    - waitlist
                    - full
                    - closed
                    - started
                    - over
                    - cancelled
                    - unpublished
                    - not_open
                join_url:
                  description: A confirmed guest’s personal link, which leads to the meeting
                  type:
                    - string
                    - 'null'
                map_url:
                  type: string
              required:
                - id
                - slug
                - title
                - event_type
                - event_date
                - end_date
                - event_location
                - state
                - join_url
          required:
            - reason
            - message
            - changed
            - next
            - can_cancel
            - hold_ends_at
            - event
      required:
        - status
        - error
        - code
