# Runs the public checks on every push. Grading runs the same checks, but on different cases.
check:
  image: debian:12
  timeout: 10m
  script:
    - sh tools/set-up build
    - make -j2 OPENGL=0
    - ./hooke check 10
