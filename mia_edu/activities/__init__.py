"""One folder for each activity. `mia_edu.registry` lists them."""
