import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';

// Silences the advice to install a native backend.
tf.env().set('PROD', true);
