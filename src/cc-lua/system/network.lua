local host = ...
local function ignore() end

local Request = { retain = ignore, release = ignore }
Request.__index = Request
cc.XMLHttpRequest = Request

function Request:new()
  return setmetatable({ readyState = 0, status = 0, statusText = "", response = "", sent = {} }, Request)
end

function Request:open(method, url) self.method, self.url, self.readyState = method:upper(), url, 1 end
function Request:setRequestHeader(name, value) table.insert(self.sent, { name, tostring(value) }) end
function Request:registerScriptHandler(handler) self.handler = handler end
function Request:unregisterScriptHandler() self.handler = nil end
Request.abort = Request.unregisterScriptHandler
function Request:getResponseHeader(name) return self.received and self.received[name:lower()] end

function Request:getAllResponseHeaders()
  local text = ""
  for name, value in pairs(self.received or {}) do text = text .. name .. ": " .. value .. "\n" end
  return text
end

function Request:send(body)
  host.request({ url = self.url, method = self.method, headers = self.sent, body = body }, function(answer)
    self.status, self.statusText, self.received = answer.status, answer.statusText, answer.headers
    self.response, self.responseText = answer.body, answer.body
    self.readyState = answer.status > 0 and 4 or self.readyState
    if self.handler then self.handler() end
  end)
end

-- No socket ever opens.
local CLOSE, ERROR, CLOSED = 2, 3, 3
local WebSocket = { sendString = ignore, close = ignore }
WebSocket.__index = WebSocket
cc.WebSocket = WebSocket

function WebSocket:create(url)
  host.warn("cc.WebSocket is not supported, so that to " .. tostring(url) .. " fails.")
  local socket = setmetatable({ handlers = {} }, WebSocket)
  host.afterFrame(function()
    for _, event in ipairs({ ERROR, CLOSE }) do (socket.handlers[event] or ignore)("") end
  end)
  return socket
end

WebSocket.createByAProtocol, WebSocket.createByProtocolArray = WebSocket.create, WebSocket.create
function WebSocket:registerScriptHandler(handler, event) self.handlers[event] = handler end
function WebSocket:unregisterScriptHandler(event) self.handlers[event] = nil end
function WebSocket:getReadyState() return CLOSED end

-- A game finds a phone's SDKs missing, as it would find a class that is not there.
local function callNative(class, method)
  host.warn(("The native method %s.%s is not there, and does nothing."):format(class, method))
  return false, -1
end
LuaJavaBridge, LuaObjcBridge = { callStaticMethod = callNative }, { callStaticMethod = callNative }

-- A game that looks for an update finds none, and goes on with the files that it has.
local NO_NEW_VERSION, ON_ERROR = 2, 2
local Updater = { retain = ignore, release = ignore, setConnectionTimeout = ignore, deleteVersion = ignore }
Updater.__index = Updater
cc.AssetsManager = Updater

function Updater:new() return setmetatable({ handlers = {} }, Updater) end
Updater.create = Updater.new
function Updater:setDelegate(handler, event) self.handlers[event] = handler end
function Updater:getVersion() return "" end

function Updater:checkUpdate()
  host.afterFrame(function() (self.handlers[ON_ERROR] or ignore)(NO_NEW_VERSION) end)
  return false
end
Updater.update = Updater.checkUpdate

local ALREADY_UP_TO_DATE = 4
local ManifestUpdater = { retain = ignore, release = ignore, setVersionCompareHandle = ignore, setVerifyCallback = ignore }
ManifestUpdater.__index = ManifestUpdater
cc.AssetsManagerEx, cc.EventListenerAssetsManagerEx, cc.EventAssetsManagerEx = ManifestUpdater, {}, {}

function ManifestUpdater:create(path)
  local version = cc.FileUtils:getStringFromFile(path):match('"version"%s*:%s*"(.-)"') or ""
  local manifest = { getVersion = function() return version end, isLoaded = function() return true end }
  return setmetatable({ manifest = manifest, name = tostring(manifest) }, ManifestUpdater)
end

function ManifestUpdater:getLocalManifest() return self.manifest end
ManifestUpdater.getRemoteManifest = ManifestUpdater.getLocalManifest

function ManifestUpdater:update()
  local event = cc.EventCustom:new(self.name)
  function event.getEventCode() return ALREADY_UP_TO_DATE end
  function event.getAssetsManagerEx() return self end
  host.afterFrame(function() cc.Director:getInstance():getEventDispatcher():dispatchEvent(event) end)
end
ManifestUpdater.checkUpdate = ManifestUpdater.update

function cc.EventListenerAssetsManagerEx:create(updater, handler)
  return cc.EventListenerCustom:create(updater.name, handler)
end
