-- The `cc` table, and its points, sizes, rectangles and colours, which are plain tables.
local host = ...

cc = setmetatable(host.constants, {
  __index = function(self, name)
    local found = host.findClass(name)
    if found then self[name] = found end
    return found
  end,
})
local cc, sqrt = cc, math.sqrt

function cc.p(x, y)
  if y == nil then return { x = x.x, y = x.y } end
  return { x = x, y = y }
end
function cc.vec3(x, y, z) return { x = x, y = y, z = z } end
function cc.size(width, height) return { width = width, height = height } end
function cc.rect(x, y, width, height) return { x = x, y = y, width = width, height = height } end

function cc.c3b(r, g, b) return { r = r, g = g, b = b } end
function cc.c4b(r, g, b, a) return { r = r, g = g, b = b, a = a } end
-- Written 0-1 and held 0-255, like Color4F, so that it suits any call.
function cc.c4f(r, g, b, a) return cc.c4b(r * 255, g * 255, b * 255, (a or 1) * 255) end
for name, color in pairs(host.colors) do cc[name] = color end

function cc.pAdd(a, b) return { x = a.x + b.x, y = a.y + b.y } end
function cc.pSub(a, b) return { x = a.x - b.x, y = a.y - b.y } end
function cc.pMul(p, factor) return { x = p.x * factor, y = p.y * factor } end
function cc.pDot(a, b) return a.x * b.x + a.y * b.y end
function cc.pCross(a, b) return a.x * b.y - a.y * b.x end
function cc.pLengthSQ(p) return cc.pDot(p, p) end
function cc.pGetLength(p) return sqrt(cc.pDot(p, p)) end
function cc.pGetDistance(a, b) return cc.pGetLength(cc.pSub(a, b)) end
function cc.pLerp(a, b, t) return cc.pAdd(a, cc.pMul(cc.pSub(b, a), t)) end
function cc.pMidpoint(a, b) return cc.pLerp(a, b, 0.5) end
function cc.pForAngle(radians) return { x = math.cos(radians), y = math.sin(radians) } end
function cc.pToAngleSelf(p) return math.atan(p.y, p.x) end
function cc.pNormalize(p)
  local length = cc.pGetLength(p)
  return length == 0 and cc.p(1, 0) or cc.p(p.x / length, p.y / length)
end
function cc.clampf(value, a, b) return math.max(math.min(a, b), math.min(math.max(a, b), value)) end

for axis, extent in pairs({ x = "width", y = "height" }) do
  for edge, share in pairs({ Min = 0, Mid = 0.5, Max = 1 }) do
    cc["rectGet" .. edge .. axis:upper()] = function(r) return r[axis] + r[extent] * share end
  end
end

function cc.rectContainsPoint(r, p)
  return p.x >= r.x and p.x <= r.x + r.width and p.y >= r.y and p.y <= r.y + r.height
end

function cc.rectIntersectsRect(a, b)
  return a.x <= b.x + b.width and b.x <= a.x + a.width
    and a.y <= b.y + b.height and b.y <= a.y + a.height
end
