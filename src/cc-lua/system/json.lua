local host = ...
local null = host.decode("null")
local ESCAPES = {
  ['"'] = '\\"', ["\\"] = "\\\\", ["/"] = "\\/",
  ["\b"] = "\\b", ["\f"] = "\\f", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t",
}
local takesSparse = false

local function escape(character) return ESCAPES[character] or ("\\u%04x"):format(character:byte()) end
local function quote(text) return '"' .. text:gsub('[%c"\\/]', escape) .. '"' end

-- Of a table whose keys are all whole and above zero, and that has few holes.
local function arrayLength(list)
  local length, count = 0, 0
  for key in pairs(list) do
    if type(key) ~= "number" or key < 1 or key % 1 ~= 0 then return 0 end
    length, count = math.max(length, key), count + 1
  end
  if length <= 10 or length <= count * 2 then return length end
  return takesSparse and 0 or error("Cannot serialise table: excessively sparse array", 0)
end

local function encode(value, depth)
  local kind = type(value)
  if value == nil or value == null then return "null" end
  if kind == "string" then return quote(value) end
  if kind == "boolean" or kind == "number" and value - value == 0 then return tostring(value) end
  if kind ~= "table" then error("Cannot serialise " .. tostring(value), 0) end
  if depth > 1000 then error("Cannot serialise, excessive nesting", 0) end
  local parts, length = {}, arrayLength(value)
  for i = 1, length do parts[i] = encode(value[i], depth + 1) end
  if length > 0 then return "[" .. table.concat(parts, ",") .. "]" end
  for key, item in pairs(value) do
    if type(key) ~= "string" and type(key) ~= "number" then
      error("Cannot serialise table: a key must be a number or a string", 0)
    end
    parts[#parts + 1] = quote(tostring(key)) .. ":" .. encode(item, depth + 1)
  end
  return "{" .. table.concat(parts, ",") .. "}"
end

local cjson = { null = null, decode = host.decode }
function cjson.encode(value) return encode(value, 1) end
function cjson.encode_sparse_array(converts) takesSparse = converts end
function cjson.new() return cjson end

-- Scripts find it as a global too.
function package.preload.cjson(name)
  rawset(_G, name, cjson)
  return cjson
end

table.insert(package.loaders, function(name) return name == "json" and package.preload.cjson or nil end)
