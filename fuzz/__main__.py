from fuzz.cli import main

main(prog_name="fuzz")
