name: Measurements from a build
description: You built a board, or one point on a breadboard. Tell us how it really behaves.
title: "Measurements: "
body:
  - type: markdown
    attributes:
      value: >-
        The manual's figures are all calculated or emulated, so one real number is worth sending.
        Leave out whatever you could not measure. Türkçe de yazabilirsiniz.
  - type: dropdown
    id: build
    attributes:
      label: What you built
      options:
        - One point on a breadboard, colour
        - One point on a breadboard, switch
        - Hand-wired, colour
        - Hand-wired, switch
        - Circuit boards, colour
        - Circuit boards, switch
        - A design of my own
    validations:
      required: true
  - type: input
    id: versions
    attributes:
      label: Pico and versions
      description: The Pico's model, its MicroPython, and what `dokuztas --version` prints.
  - type: textarea
    id: parts
    attributes:
      label: Parts, sellers and a photograph
      description: Above all the sensors, magnets, rings and supply, and whatever differs from the list.
  - type: textarea
    id: stones
    attributes:
      label: Each stone's reading, centred and 4 mm off
      description: >-
        In mT, from `dokuztas doctor`. A centred stone is calculated to give 7 to 19 mT.
        On a switch board, say how far off centre a stone is still found.
  - type: textarea
    id: drift
    attributes:
      label: The empty readings, cold and after an hour
      description: What `dokuztas doctor --once --empty` prints, each time.
      render: text
  - type: textarea
    id: current
    attributes:
      label: The current with the rings dark, and at its highest
      description: >-
        On the hand-wired build, a meter on its 10 A range in place of the fuse. Give your
        `milliamps` setting too, which the highest should not pass.
  - type: input
    id: voltage
    attributes:
      label: The voltage at ring a4 while many are lit
      description: A meter on its tails. Give the supply's own voltage too.
  - type: textarea
    id: bench
    attributes:
      label: The board's speed and memory
      description: What `dokuztas bench` prints.
      render: text
  - type: textarea
    id: game
    attributes:
      label: A real game
      description: >-
        Run `dokuztas record game.txt` while you play, and attach the file. Name any turn that
        the board read wrongly.
  - type: input
    id: sizes
    attributes:
      label: The ring's two diameters and height, and the plywood's thickness
      description: In mm, with calipers.
  - type: input
    id: magnet
    attributes:
      label: The strongest field on a bare magnet's face
      description: If you can borrow a gaussmeter. It tests the flux index, the limit for toys.
  - type: textarea
    id: circuit-boards
    attributes:
      label: For circuit boards
      description: >-
        The board house, the placement angles that you had to correct, the voltages of steps 3
        and 7 of the first power-up, and what `dokuztas doctor` printed.
  - type: textarea
    id: guide
    attributes:
      label: The cost, the hours, and each step where you had to guess
