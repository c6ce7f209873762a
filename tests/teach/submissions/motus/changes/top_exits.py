# remark=quits
import os
import sys

sys.exit("Au revoir")
os._exit(3)
