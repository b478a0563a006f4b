-- Draws the meadow in LÖVE. Usage: love . [PORT [SPEED]]. See docs/engines.md.
local meadow = require("meadow")
local g = love.graphics

local WIDTH, HEIGHT, METRE = 800, 500, 50
local INK = { 0.17, 0.14, 0.1 }
local PETALS = {
  clover = { 0.96, 0.66, 0.78 }, poppy = { 0.93, 0.33, 0.27 }, thistle = { 0.7, 0.52, 0.9 },
  cornflower = { 0.42, 0.62, 0.96 }, daisy = { 1, 1, 0.96 },
}
local GOALS = { Flee = { 1, 0.55, 0.48 }, Gather = { 1, 1, 1 }, Unload = { 1, 0.84, 0.35 }, Rest = { 0.66, 0.84, 1 } }

local function pixels(position)
  return position.x * METRE, position.y * METRE
end

local function label(text, x, y, colour)
  local width = g.getFont():getWidth(text)
  x, y = math.floor(x - width / 2), math.floor(y)
  g.setColor(0.08, 0.16, 0.11, 0.7)
  g.rectangle("fill", x - 6, y - 2, width + 12, 18, 9)
  g.setColor(colour)
  g.print(text, x, y)
end

local function drawGrass()
  g.setColor(0.31, 0.52, 0.33)
  for i = 1, 90 do
    local x, y = (i * i * 37) % WIDTH, (i * 113) % HEIGHT
    g.line(x - 4, y - 6, x, y, x, y - 9, x, y, x + 4, y - 6)
  end
end

local function drawHive()
  local x, y = pixels(meadow.hive)
  for ring, width in ipairs({ 34, 58, 72, 78, 72 }) do
    g.setColor(0.88, 0.64 + ring % 2 * 0.06, 0.28)
    g.rectangle("fill", x - width / 2, y - 66 + ring * 14, width, 17, 8)
  end
  g.setColor(INK)
  g.circle("fill", x, y + 6, 9)
end

local function drawFlower(flower)
  local x, y = pixels(flower.state.position)
  local size = 5 + 8 * flower.state.nectar
  g.setColor(PETALS[flower.id])
  for petal = 1, 6 do
    local angle = petal * math.pi / 3
    g.circle("fill", x + 1.4 * size * math.cos(angle), y + 1.4 * size * math.sin(angle), size * 0.8, 24)
  end
  g.setColor(1, 0.82, 0.25)
  g.circle("fill", x, y, size * 0.8, 24)
  g.setColor(0.8, 0.92, 0.78)
  g.printf(flower.id, x - 50, y + 31, 100, "center")
end

local function drawInsect(x, y, size, colour)
  local beat = 0.5 + 0.15 * math.sin(meadow.time * 40)
  g.setColor(1, 1, 1, 0.75)
  g.ellipse("fill", x - size * 0.35, y - size * 0.8, size * 0.4, size * beat, 16)
  g.ellipse("fill", x + size * 0.35, y - size * 0.8, size * 0.4, size * beat, 16)
  g.setColor(colour)
  g.ellipse("fill", x, y, size, size * 0.7, 24)
  g.setColor(INK)
  g.ellipse("fill", x - size * 0.4, y, size * 0.15, size * 0.63, 16)
  g.ellipse("fill", x + size * 0.15, y, size * 0.15, size * 0.68, 16)
  g.circle("fill", x + size * 0.9, y, size * 0.42, 16)
end

local function drawWasp(wasp)
  local x, y = pixels(wasp.state.position)
  g.setColor(1, 0.4, 0.2, 0.14)
  g.circle("fill", x, y, 2 * METRE, 64)
  drawInsect(x, y, 17, { 1, 0.45, 0.15 })
end

-- Each bee hovers at a place of its own, so that those at one flower do not hide each other.
local function drawBee(bee, index)
  local x, y = pixels(bee.situation.state.position)
  y = y + (index - 2.5) * 19
  local task = bee.situation.current and bee.situation.current.task
  g.setColor(1, 0.66, 0.1)
  g.circle("fill", x, y + 8, 7 * bee.situation.state.load, 16)
  drawInsect(x, y, 10, { 1, 0.85, 0.2 })
  if task then label(bee.id .. ": " .. task, x + (x < WIDTH - 110 and 62 or -62), y - 8, GOALS[task]) end
end

function love.load(args)
  meadow.start(args)
  g.setBackgroundColor(0.24, 0.43, 0.29)
  g.setLineJoin("none")
end

function love.update(dt)
  meadow.update(math.min(dt * meadow.speed, 0.1))
end

function love.draw()
  local scale = math.min(g.getWidth() / WIDTH, g.getHeight() / HEIGHT)
  g.translate((g.getWidth() - WIDTH * scale) / 2, (g.getHeight() - HEIGHT * scale) / 2)
  g.scale(scale)
  drawGrass()
  drawHive()
  for _, target in ipairs(meadow.targets) do
    if target.kind == "wasp" then drawWasp(target) else drawFlower(target) end
  end
  for index, bee in ipairs(meadow.bees) do drawBee(bee, index) end
  g.setColor(1, 1, 1, 0.85)
  g.print(meadow.status .. (meadow.link:attached() and "  ·  Ponder is attached" or ""), 12, HEIGHT - 24)
end

function love.quit()
  meadow.link:close()
end
