from blockplay.cli import main

raise SystemExit(main())
