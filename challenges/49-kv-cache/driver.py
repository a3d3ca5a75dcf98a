def drive(KVCache, capacity, q, k, v):
    cache = KVCache(capacity)
    # Another conversation, which must leave no trace in the first.
    KVCache(capacity + 2).step(list(q[0]), list(k[0]), [x + 1 for x in v[0]])
    return [cache.step(query, key, value) for query, key, value in zip(q, k, v)]
