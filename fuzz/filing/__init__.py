"""What people read: drafts of upstream issues, and the HTML report."""
