from sklearn.cluster import KMeans


def kmeans(points, centroids, steps):
    model = KMeans(len(centroids), init=centroids, n_init=1, max_iter=steps, tol=0).fit(points)
    return model.cluster_centers_.tolist(), model.labels_.tolist()
