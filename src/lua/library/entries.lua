-- What LuaEngine calls.
local host = ...
local globals, ComponentLua = _G, cc.ComponentLua

return {
  run = function(source, name) return (host.compile(source, name)()) end,
  require = require,
  reload = host.reload,
  component = function(name) return ComponentLua:create(name) end,
  get = function(name) return globals[name] end,
  set = function(name, value) globals[name] = value end,
  collect = collectgarbage,
}
