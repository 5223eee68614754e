#ifdef DEBUG
def a;
