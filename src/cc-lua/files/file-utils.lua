-- `cc.FileUtils`. The project's folder is the root, and is the writable path too, as in the simulator.
local host = ...
local FileUtils = {}
cc.FileUtils = FileUtils

local searchPaths, resolutions, popsUp, writablePath = { "/" }, {}, true, "/"

local function asFolder(path) return (path:gsub("[^/]$", "%0/")) end

local function folders(paths)
  local all = {}
  for i, path in ipairs(paths) do all[i] = asFolder(path) end
  return all
end

local function add(list, path, isFirst)
  table.insert(list, isFirst and 1 or #list + 1, asFolder(path))
  host.setSearch(searchPaths, resolutions)
end

function FileUtils:getInstance() return FileUtils end
function FileUtils:setPopupNotify(isOn) popsUp = isOn end
function FileUtils:isPopupNotify() return popsUp end
function FileUtils:getWritablePath() return writablePath end
function FileUtils:setWritablePath(path) writablePath = path end
function FileUtils:getDefaultResourceRootPath() return "/" end
function FileUtils:purgeCachedEntries() host.setSearch(searchPaths, resolutions) end

function FileUtils:addSearchPath(path, isFirst) add(searchPaths, path, isFirst) end
function FileUtils:addSearchResolutionsOrder(folder, isFirst) add(resolutions, folder, isFirst) end
function FileUtils:getSearchPaths() return folders(searchPaths) end
function FileUtils:getSearchResolutionsOrder() return folders(resolutions) end
FileUtils.getOriginalSearchPaths = FileUtils.getSearchPaths

function FileUtils:setSearchPaths(paths)
  searchPaths = folders(paths)
  host.setSearch(searchPaths, resolutions)
end

function FileUtils:setSearchResolutionsOrder(order)
  resolutions = folders(order)
  host.setSearch(searchPaths, resolutions)
end

function FileUtils:fullPathForFilename(name)
  local path = host.find(name)
  return path and "/" .. path or ""
end

function FileUtils:fullPathFromRelativeFile(name, beside) return (beside:match(".*/") or "") .. name end
function FileUtils:getSuitableFOpen(path) return path end
function FileUtils:getFileExtension(path) return (path:match("%.[^./]*$") or ""):lower() end
function FileUtils:isAbsolutePath(path) return path:sub(1, 1) == "/" end
function FileUtils:isFileExist(name) return host.find(name) ~= nil end

local function findFolder(name)
  for _, base in ipairs({ "/", "/res/", "/src/", unpack(searchPaths) }) do
    local path = asFolder(FileUtils:isAbsolutePath(name) and name or base .. name)
    local names = host.list(path)
    if names then return path, names end
  end
end

function FileUtils:isDirectoryExist(name) return findFolder(name) ~= nil end

function FileUtils:listFiles(folder)
  local path, names = findFolder(folder)
  for i, name in ipairs(names or {}) do names[i] = path .. name end
  return names or {}
end

function FileUtils:listFilesRecursively(folder, found)
  found = found or {}
  for _, path in ipairs(FileUtils:listFiles(folder)) do
    found[#found + 1] = path
    if path:sub(-1) == "/" then FileUtils:listFilesRecursively(path, found) end
  end
  return found
end

local function contentOf(name)
  local path = host.find(name)
  return path and host.read(path)
end

function FileUtils:getDataFromFile(name) return contentOf(name) end
function FileUtils:getStringFromFile(name) return contentOf(name) or "" end

function FileUtils:getFileSize(name)
  local content = contentOf(name)
  return content and #content or -1
end

function FileUtils:getValueMapFromFile(name)
  local path = host.find(name)
  return path and host.readList(path) or {}
end
FileUtils.getValueVectorFromFile = FileUtils.getValueMapFromFile

function FileUtils:writeStringToFile(text, path) return host.write(path, text) end
FileUtils.writeDataToFile = FileUtils.writeStringToFile

local function escaped(text) return (tostring(text):gsub("&", "&amp;"):gsub("<", "&lt;")) end

local function listOf(value)
  if type(value) == "boolean" then return ("<%s/>"):format(value) end
  if type(value) == "number" then return ("<real>%.17g</real>"):format(value) end
  if type(value) ~= "table" then return "<string>" .. escaped(value) .. "</string>" end
  local parts, tag = {}, #value > 0 and "array" or "dict"
  for key, item in (tag == "array" and ipairs or pairs)(value) do
    parts[#parts + 1] = (tag == "dict" and "<key>" .. escaped(key) .. "</key>" or "") .. listOf(item)
  end
  return ("<%s>%s</%s>"):format(tag, table.concat(parts), tag)
end

function FileUtils:writeToFile(value, path)
  return host.write(path, '<plist version="1.0">' .. listOf(value) .. "</plist>")
end
FileUtils.writeValueMapToFile, FileUtils.writeValueVectorToFile = FileUtils.writeToFile, FileUtils.writeToFile

function FileUtils:createDirectory(path) return host.makeFolder(path) end
function FileUtils:removeFile(path) return host.remove(path) end
FileUtils.removeDirectory = FileUtils.removeFile

function FileUtils:renameFile(folder, from, to)
  if not to then return os.rename(folder, from) == true end
  return os.rename(folder .. from, folder .. to) == true
end
