from judge.job import Job, pack

SPIN = Job(code={"s": "def f():\n while 1: pass"}, target="s:f", cases=[pack({})], seconds=5)
SHORT = Job(code={"s": "def f(): return 1"}, target="s:f", cases=[pack({})], seconds=1)
