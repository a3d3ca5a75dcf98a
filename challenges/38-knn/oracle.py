from sklearn.neighbors import KNeighborsClassifier


def knn_classify(x, y, queries, k):
    return KNeighborsClassifier(n_neighbors=k).fit(x, y).predict(queries).tolist()
