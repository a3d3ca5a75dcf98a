import numpy as np
from sklearn.decomposition import PCA


def principal_components(x, k):
    pca = PCA(n_components=k, svd_solver="full").fit(np.array(x, dtype=float))
    return pca.components_.tolist()
