import os

collect_ignore = [] if hasattr(os, "fork") else ["test_kills.py", "test_two_processes.py"]
