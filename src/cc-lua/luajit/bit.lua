bit = ...
package.loaded.bit = bit

function bit.tohex(x, digits)
  digits = digits or 8
  return (digits < 0 and "%08X" or "%08x"):format(bit.tobit(x) % 2 ^ 32):sub(-math.abs(digits))
end
