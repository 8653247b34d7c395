-- For wrk: every request is a new address with its own idempotency key, as the form sends it.
-- An argument after the address is the answers to the event's questions, as JSON.
local run, sent, answers = os.time() .. "-" .. tostring({}):sub(-8), 0, ""

function init(args)
  if args[1] then answers = ',"answers":' .. args[1] end
end

function request()
  sent = sent + 1
  local name = string.format("%x-%s-%d", math.random(2 ^ 30), run, sent)
  local body = '{"fullname":"Load Test","mobile_phone":"081234567890","business_email":"' .. name ..
    '@example.com","company_organization":"Load Test","job_title":"Load Test"' .. answers .. '}'
  return wrk.format("POST", nil, { ["Content-Type"] = "application/json", ["Idempotency-Key"] = name }, body)
end
