from mia_edu.cli import main

raise SystemExit(main())
