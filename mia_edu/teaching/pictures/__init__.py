"""The pictures of explanations: SVG that is whole as it stands, and can be built up in steps."""
