-- Quick's filtered sprites. The filters that change colours are steps of one shader.
local host = ...

-- GLSL that changes the straight colour `c`, with a number for each %f; and the numbers by default.
local LUMA = "vec3(0.299, 0.587, 0.114)"
local STEPS = {
  Gray = { "c = vec3(dot(c, vec3(%f, %f, %f)));", 0.299, 0.587, 0.114 },
  RGB = { "c *= vec3(%f, %f, %f);", 1, 1, 1 },
  Brightness = { "c += %f;", 0 },
  Saturation = { "c = mix(vec3(dot(c, " .. LUMA .. ")), c, %f);", 1 },
  Contrast = { "c = (c - 0.5) * %f + 0.5;", 1 },
  Exposure = { "c *= exp2(%f);", 0 },
  Gamma = { "c = pow(c, vec3(%f));", 1 },
  Sepia = { "c = dot(c, " .. LUMA .. ") * vec3(1.2, 1.0, 0.8);" },
  -- A turn about the axis of the greys.
  Hue = {
    "{ float a = radians(%f); vec3 k = vec3(0.57735); c = mix(k * dot(k, c), c, cos(a)) + cross(k, c) * sin(a); }",
    0,
  },
}

local SHADER = [[
varying vec4 v_fragmentColor;
varying vec2 v_texCoord;
void main() {
  vec4 texel = texture2D(CC_Texture0, v_texCoord);
  vec3 c = texel.rgb / max(texel.a, 0.001);
  %s
  gl_FragColor = vec4(c * texel.a, texel.a) * v_fragmentColor;
}]]

for name, step in pairs(STEPS) do
  local function create(_, ...)
    local numbers = { ... }
    for i = 2, #step do numbers[i - 1] = tonumber(numbers[i - 1]) or step[i] end
    return { source = step[1]:format(unpack(numbers)) .. " c = clamp(c, 0.0, 1.0);" }
  end
  cc[name .. "Filter"] = { create = create }
end

for name in ("Haze GaussianVBlur GaussianHBlur ZoomBlur MotionBlur Sharpen Mask DropShadow Custom"):gmatch("%S+") do
  local function create()
    host.unsupported("cc." .. name .. "Filter")
    return { source = "" }
  end
  cc[name .. "Filter"] = { create = create }
end

local programs, methods = {}, {}

function methods:setFilters(filters)
  local steps = ""
  for _, filter in ipairs(filters) do steps = steps .. filter.source end
  programs[steps] = programs[steps] or cc.GLProgram:createWithByteArrays("", SHADER:format(steps))
  self.filters_ = filters
  self:setGLProgram(programs[steps])
end

function methods:setFilter(filter) self:setFilters({ filter }) end
function methods:clearFilter() self:setFilters({}) end
function methods:getFilters() return self.filters_ end
function methods:getFilter(index) return self.filters_[(index or 0) + 1] end

local Filtered = {}
cc.FilteredSpriteWithOne, cc.FilteredSpriteWithMulti = Filtered, Filtered

for _, name in ipairs({ "create", "createWithTexture", "createWithSpriteFrame", "createWithSpriteFrameName" }) do
  Filtered[name] = function(_, ...)
    local sprite = cc.Sprite[name](cc.Sprite, ...)
    if not sprite then return nil end
    sprite.filters_ = {}
    for key, method in pairs(methods) do sprite[key] = method end
    return sprite
  end
end
