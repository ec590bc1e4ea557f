# Runs the public checks on every push. Marks come from the same checks on other cases.
check:
  image: debian:12
  timeout: 10m
  script:
    - sh tools/set-up build
    - make -j2 OPENGL=0
    - ./hooke check 1
