local host = ...
-- The strings that follow their length, and the kind of number that it is.
local LENGTHS = { p = "b", P = "H", a = "I" }

-- Calls back for each item of a format, until the callback returns false.
local function eachItem(format, visit)
  local isLittle = true
  for letter, digits in format:gmatch("([^%s,%d])(%d*)") do
    local count = tonumber(digits) or 1
    if letter:find("[<>=]") then
      isLittle = letter ~= ">"
    elseif not (host.sizes[letter] or letter:find("[pPazA]")) then
      error("bad code `" .. letter .. "'", 4)
    elseif visit(letter, count, isLittle) == false then
      return
    end
  end
end

local function pack(format, ...)
  local values, parts = { ... }, {}
  eachItem(format, function(letter, count, isLittle)
    for _ = 1, count do
      local value = values[#parts + 1]
      if host.sizes[letter] then
        value = host.encode(letter, value, isLittle)
      elseif LENGTHS[letter] then
        value = host.encode(LENGTHS[letter], #value, isLittle) .. value
      end
      parts[#parts + 1] = value .. (letter == "z" and "\0" or "")
    end
  end)
  return table.concat(parts)
end

-- It stops where the text does. The first result is where to go on from.
local function unpackFrom(text, format, at)
  local values = {}
  at = at or 1

  local function take(length)
    if not length or at + length - 1 > #text then return nil end
    at = at + length
    return text:sub(at - length, at - 1)
  end

  local function read(letter, isLittle)
    if LENGTHS[letter] then return take(read(LENGTHS[letter], isLittle)) end
    local ending = letter == "z" and text:find("\0", at, true)
    local bytes = take(ending and ending - at + 1 or host.sizes[letter])
    return bytes and (ending and bytes:sub(1, -2) or host.decode(letter, bytes, isLittle))
  end

  eachItem(format, function(letter, count, isLittle)
    -- After `A`, the count is a length.
    for _ = 1, letter == "A" and 1 or count do
      local value = letter == "A" and take(count) or read(letter, isLittle)
      if not value then return false end
      values[#values + 1] = value
    end
  end)
  return at, unpack(values)
end

function package.preload.pack()
  string.pack, string.unpack = pack, unpackFrom
  return string
end
