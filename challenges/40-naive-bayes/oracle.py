from sklearn.naive_bayes import MultinomialNB


def naive_bayes(counts, y, queries, alpha=1.0):
    return MultinomialNB(alpha=alpha).fit(counts, y).predict_log_proba(queries).tolist()
