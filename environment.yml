name: blockplay
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - jupyterlab>=4.4,<5
  - ipywidgets>=8.1,<9
  - networkx>=3.2
  - matplotlib-base>=3.8
  - pytest>=8.4
  - nbval>=0.11
  - pip
  - pip:
      - --editable .
