"""One folder for each lesson. Topics never import each other: what two share lies further down."""
