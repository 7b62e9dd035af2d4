from bloodtable.app.cli import main

main(prog_name="bloodtable")
