"""A module for each screen. A screen holds widgets and a controller, and only joins the two."""
