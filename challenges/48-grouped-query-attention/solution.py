from blocks.attention import attention


def grouped_query_attention(q, k, v):
    group_size = len(q) // len(k)
    output = []
    for h, queries in enumerate(q):
        g = h // group_size
        output.append(attention(queries, k[g], v[g]))
    return output
