"""Score sheets: reads them as people save them, and writes them for spreadsheets."""
