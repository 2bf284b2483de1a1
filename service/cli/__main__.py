from humansim.service.cli import main

main(prog_name="humansim")
