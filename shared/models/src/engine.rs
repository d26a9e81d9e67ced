use crate::ModelError;
pub(crate) struct Tokenizer;
pub(crate) struct Engine;
impl Engine {
    pub(crate) fn load(_: (), _: std::sync::Arc<Tokenizer>) -> Result<Self, ModelError> {
        Ok(Self)
    }
    pub(crate) fn embed(&self, _: &[String]) -> Result<Vec<Vec<f32>>, ModelError> {
        Err(ModelError::internal("inference is not built yet"))
    }
    pub(crate) fn rerank(&self, _: &str, _: &[String]) -> Result<Vec<f32>, ModelError> {
        Err(ModelError::internal("inference is not built yet"))
    }
}
