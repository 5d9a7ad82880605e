-- A class of one object, whose methods are the host's functions.
local host = ...
local class = { __cname = host.name }
function class:getInstance() return class end

for name, method in pairs(host.methods) do
  class[name] = function(_, ...) return method(...) end
end

local namespace, name = host.name:match("(.*)%.(.*)")
_G[namespace] = rawget(_G, namespace) or {}
_G[namespace][name] = class
