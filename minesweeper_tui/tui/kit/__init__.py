"""What every screen is made of: sheets of styled lines, a header, a footer, a menu, a table."""
