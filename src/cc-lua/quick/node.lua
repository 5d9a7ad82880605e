-- The methods that Quick's framework expects of every node, up to version 3.6. Later ones bring their own.
local host = ...
local TOUCH_EVENT, TOUCH_CAPTURE_EVENT = 2, 3
local methods = { removeTouchEvent = host.forget, getCascadeBoundingBox = host.cascadeBoxOf }

for name, key in pairs({ Enabled = "isEnabled", SwallowEnabled = "swallows", CaptureEnabled = "captures" }) do
  methods["isTouch" .. name] = function(node) return host.get(node, key) end
  methods["setTouch" .. name] = function(node, isOn) host.set(node, key, isOn and true or false) end
end

function methods.getTouchMode(node) return host.get(node, "mode") end
function methods.setTouchMode(node, mode) host.set(node, "mode", mode) end

for name, method in pairs(methods) do cc.Node[name] = method end

-- The framework replaces them, and reaches the originals in this way.
local getcfunction = tolua.getcfunction
function tolua.getcfunction(object, name) return getcfunction(object, name) or methods[name] end

host.onTouch(function(node, isCapturing, event)
  local dispatch = cc.Node.EventDispatcher
  return dispatch and dispatch(node, isCapturing and TOUCH_CAPTURE_EVENT or TOUCH_EVENT, event) and true
end)
