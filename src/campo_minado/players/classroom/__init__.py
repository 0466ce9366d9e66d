"""A class's homework as a course site hands it over: who the students are, and each one's bot."""
