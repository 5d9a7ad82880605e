-- The classes under Quick's `crypto`, `network` and `device`.
local host = ...

local function crypt(name, text, key) return host.crypto(name, text, key or "") end

local Crypto = {}
cc.Crypto = Crypto
function Crypto:encodeBase64(text) return crypt("encodeBase64", text) end
function Crypto:decodeBase64(text) return crypt("decodeBase64", text) end
function Crypto:encryptXXTEA(text, _, key) return crypt("encrypt", text, key) end
function Crypto:decryptXXTEA(text, _, key) return crypt("decrypt", text, key) end

function Crypto:MD5(text, isRaw)
  local digest = crypt("md5", text)
  return isRaw and digest or ("%02x"):rep(16):format(digest:byte(1, 16))
end

function Crypto:MD5File(path)
  local content = cc.FileUtils:getDataFromFile(path)
  return content and Crypto:MD5(content) or ""
end

-- Such an archive holds bytecode. `require` goes on to the sources, if the game has them.
function cc.LuaLoadChunksFromZIP() host.unsupported("cc.LuaLoadChunksFromZIP") end

cc.HelperFunc = { getFileData = function(_, path) return cc.FileUtils:getDataFromFile(path) end }

cc.kCCNetworkStatusNotReachable, cc.kCCNetworkStatusReachableViaWiFi, cc.kCCNetworkStatusReachableViaWWAN = 0, 1, 2
local function isOnline() return host.isOnline end
cc.Network = {
  isLocalWiFiAvailable = isOnline, isInternetConnectionAvailable = isOnline, isHostNameReachable = isOnline,
  getInternetConnectionStatus = function() return host.isOnline and 1 or 0 end,
}

cc.kCCHTTPRequestMethodGET, cc.kCCHTTPRequestMethodPOST = "GET", "POST"
cc.kCCHTTPRequestMethodPUT, cc.kCCHTTPRequestMethodDELETE = "PUT", "DELETE"
local Request = {}
Request.__index = Request
cc.HTTPRequest = Request

function Request:createWithUrl(callback, url, method)
  local inner = cc.XMLHttpRequest:new()
  local request = setmetatable({ inner = inner }, Request)
  inner:open(method or "GET", url)
  inner:registerScriptHandler(function()
    callback({ name = inner.status > 0 and "completed" or "failed", request = request })
  end)
  return request
end

local function urlEncoded(text)
  return (tostring(text):gsub("[^%w._~-]", function(byte) return ("%%%02X"):format(byte:byte()) end))
end

function Request:addPOSTValue(key, value)
  if not self.body then self:addRequestHeader("Content-Type: application/x-www-form-urlencoded") end
  self.body = (self.body and self.body .. "&" or "") .. urlEncoded(key) .. "=" .. urlEncoded(value)
end

function Request:addRequestHeader(line) self.inner:setRequestHeader(line:match("^(.-):%s*(.*)")) end
function Request:setPOSTData(body) self.body = body end
function Request:setTimeout(seconds) self.inner.timeout = seconds end
function Request:start() return true, self.inner:send(self.body) end
function Request:cancel() self.inner:abort() end
function Request:getResponseStatusCode() return self.inner.status end
function Request:getResponseString() return self.inner.response end
Request.getResponseData = Request.getResponseString
function Request:getResponseDataLength() return #self.inner.response end
function Request:getResponseHeadersString() return self.inner:getAllResponseHeaders() end
function Request:getErrorCode() return self.inner.status > 0 and 0 or 7 end
function Request:getErrorMessage() return self.inner.status > 0 and "" or self.inner.statusText end

local Native = {}
cc.Native = Native
function Native:openURL(url) cc.Application:openURL(url) end
function Native:getDeviceName() return "Browser" end
function Native:getInputText(_, _, default) return default, host.unsupported("device.showInputBox") end

function Native:getOpenUDID()
  local id = cc.UserDefault:getStringForKey("OpenUDID", Crypto:MD5(os.time() .. os.clock()))
  cc.UserDefault:setStringForKey("OpenUDID", id)
  return id
end

for name in ([[showActivityIndicator hideActivityIndicator createAlert addAlertButton showAlert
  cancelAlert vibrate]]):gmatch("%S+") do
  Native[name] = function() host.unsupported("cc.Native:" .. name) end
end

-- The framework defines these only on their own platforms, and games call them without asking.
luaj, luaoc = LuaJavaBridge, LuaObjcBridge
