from scratchwork.cli import main

main()
