function love.conf(config)
  config.window.title = "Meadow"
  config.window.width, config.window.height = 800, 500
  config.window.msaa = 4
  config.window.resizable = true
  config.modules.audio = false
end
