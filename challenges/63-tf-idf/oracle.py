from sklearn.feature_extraction.text import TfidfVectorizer


def tf_idf(documents):
    # The documents are already split into terms, so the analyzer has nothing to do.
    return TfidfVectorizer(analyzer=list).fit_transform(documents).toarray().tolist()
