from sklearn.neighbors import NearestCentroid


def nearest_centroid(x, y, queries):
    return NearestCentroid().fit(x, y).predict(queries).tolist()
