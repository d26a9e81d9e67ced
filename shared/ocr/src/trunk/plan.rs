//! Takes the trunk out of a model's graph.

use std::collections::HashMap;
use std::f32::consts::SQRT_2;

use rten_onnx::onnx::{AttributeProto, DataType, GraphProto, NodeProto, TensorProto};

use super::convolution::{Activation, Convolution};
use super::map::Window;
use super::{Operation, Step, Trunk};

/// Afterwards the graph's input is the trunk's output.
pub(crate) fn split_off(graph: &mut GraphProto) -> Trunk {
    simplify(graph);
    let [input] = &graph.input[..] else { return Trunk { steps: Vec::new() } };
    let mut last_uses = HashMap::new();
    for (index, node) in graph.node.iter().enumerate() {
        last_uses.extend(node.input.iter().map(|name| (name.as_str(), index)));
    }
    last_uses.extend(graph.output.iter().filter_map(|output| Some((output.name.as_deref()?, usize::MAX))));
    let constants = graph.initializer.iter().filter_map(|tensor| Some((tensor.name.as_deref()?, tensor))).collect();
    let planner = Planner { constants };

    let mut values = vec![input.name.as_deref().unwrap_or_default()];
    let mut steps = Vec::new();
    let mut next = 0;
    // The steps and the nodes before the last place at which only one value is still needed.
    let mut cut = (0, 0);
    while let Some((operation, count)) = planner.operation(&graph.node[next..]) {
        let nodes = &graph.node[next..next + count];
        next += count;
        let is_needed = |name: &str| last_uses.get(name).is_some_and(|&last| last >= next);
        let is_weighted = matches!(operation, Operation::Convolution(_) | Operation::Enlarge(_) | Operation::Mean);
        let names = nodes[0].input.iter().take(if is_weighted { 1 } else { usize::MAX });
        let Some(inputs) = names.map(|name| values.iter().position(|value| value == name)).collect() else { break };
        if nodes[..count - 1].iter().any(|node| is_needed(output(node))) || next == graph.node.len() {
            break;
        }
        steps.push(Step { operation, inputs });
        if !values.iter().any(|value| is_needed(value)) {
            cut = (steps.len(), next);
        }
        values.push(output(&nodes[count - 1]));
    }

    let name = values[cut.0].to_owned();
    steps.truncate(cut.0);
    graph.node.drain(..cut.1);
    graph.input[0].name = Some(name);
    graph.input[0].r#type = None;
    graph.value_info.clear();
    let is_used = |name: &String| graph.node.iter().any(|node| node.input.contains(name));
    graph.initializer.retain(|tensor| tensor.name.as_ref().is_some_and(is_used));
    Trunk { steps }
}

/// Drops `Identity` nodes, and turns `Constant` nodes into initializers.
fn simplify(graph: &mut GraphProto) {
    let mut aliases: HashMap<String, String> = HashMap::new();
    graph.node.retain_mut(|node| {
        for input in &mut node.input {
            *input = aliases.get(input).unwrap_or(input).clone();
        }
        let name = output(node).to_owned();
        let is_output = graph.output.iter().any(|output| output.name.as_ref() == Some(&name));
        if let ("Identity", [input], false) = (kind(node), &node.input[..], is_output) {
            aliases.insert(name, input.clone());
            return false;
        }
        if kind(node) == "Constant"
            && let Some(tensor) = node.attribute.first_mut().and_then(|value| value.t.take())
        {
            graph.initializer.push(TensorProto { name: Some(name), ..tensor });
            return false;
        }
        true
    });
}

struct Planner<'a> {
    constants: HashMap<&'a str, &'a TensorProto>,
}

impl Planner<'_> {
    /// What the first nodes do, and how many of them that takes.
    fn operation(&self, nodes: &[NodeProto]) -> Option<(Operation, usize)> {
        let node = nodes.first()?;
        let float = |name, default| attribute(node, name).and_then(|value| value.f).unwrap_or(default);
        let operation = match kind(node) {
            "Conv" => return self.convolution(nodes),
            "Add" => Operation::Add,
            "Mul" => Operation::Scale,
            "GlobalAveragePool" => Operation::Mean,
            "ReduceMean" if sizes(node, "axes") == Some([2, 3]) && integer(node, "keepdims") != Some(0) => {
                Operation::Mean
            }
            "HardSigmoid" => Operation::HardSigmoid { alpha: float("alpha", 0.2), beta: float("beta", 0.5) },
            "MaxPool" => Operation::MaxPool(window(node).filter(|window| window.stride == [1, 1])?),
            "Concat" if integer(node, "axis") == Some(1) => Operation::Concat,
            "Resize" => Operation::Enlarge(self.enlargement(node)?),
            _ => return None,
        };
        Some((operation, 1))
    }

    fn convolution(&self, nodes: &[NodeProto]) -> Option<(Operation, usize)> {
        let node = &nodes[0];
        let (&[outputs, ..], weights) = self.constant(node, 1)? else { return None };
        let mut bias = vec![0.0; usize::try_from(outputs).ok().filter(|&outputs| outputs <= weights.len())?];
        let mut count = 1;
        if node.input.len() > 2 {
            bias = self.constant(node, 2).filter(|(dims, _)| *dims == [outputs])?.1;
        } else if let Some(add) = nodes.get(1).filter(|add| kind(add) == "Add" && follows(add, node))
            && let Some((_, values)) = self.constant(add, 1).filter(|(dims, _)| *dims == [1, outputs, 1, 1])
        {
            bias = values;
            count += 1;
        }
        let (activation, more) = self.activation(&nodes[count - 1], &nodes[count..]);
        let groups = usize::try_from(integer(node, "group").unwrap_or(1)).ok()?;
        let convolution = Convolution::new(window(node)?, groups, &weights, bias, activation)?;
        Some((Operation::Convolution(convolution), count + more))
    }

    fn activation(&self, source: &NodeProto, nodes: &[NodeProto]) -> (Activation, usize) {
        let has = |node, expected: f32| {
            self.constant(node, 1).is_some_and(|(_, values)| matches!(values[..], [it] if (it - expected).abs() < 1e-4))
        };
        match nodes {
            [relu, ..] if kind(relu) == "Relu" && follows(relu, source) => (Activation::Relu, 1),
            // x * (erf(x / √2) + 1) * 0.5
            [divide, erf, add, multiply, halve, ..]
                if [divide, erf, add, multiply, halve].map(kind) == ["Div", "Erf", "Add", "Mul", "Mul"]
                    && [(divide, source), (erf, divide), (add, erf), (halve, multiply)]
                        .iter()
                        .all(|(a, b)| follows(a, b))
                    && multiply.input == [output(source), output(add)]
                    && has(divide, SQRT_2)
                    && has(add, 1.0)
                    && has(halve, 0.5) =>
            {
                (Activation::Gelu, 5)
            }
            _ => (Activation::None, 0),
        }
    }

    fn enlargement(&self, node: &NodeProto) -> Option<usize> {
        let modes = ["mode", "coordinate_transformation_mode", "nearest_mode"].map(|name| text(node, name));
        let [1.0, 1.0, down, across] = self.constant(node, 2)?.1[..] else { return None };
        let is_whole = down == across && down.fract() == 0.0 && (1.0..=64.0).contains(&down);
        (is_whole && modes == ["nearest", "asymmetric", "floor"]).then_some(down as usize)
    }

    /// The dimensions and the values of a node's input, if that is a constant of floats.
    fn constant(&self, node: &NodeProto, input: usize) -> Option<(&[i64], Vec<f32>)> {
        let tensor = self.constants.get(node.input.get(input)?.as_str())?;
        let values = match &tensor.raw_data {
            Some(bytes) => bytes.borrow().as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect(),
            None => tensor.float_data.clone(),
        };
        (tensor.data_type == Some(DataType::FLOAT)).then_some((&tensor.dims, values))
    }
}

fn window(node: &NodeProto) -> Option<Window> {
    let size: [usize; 2] = sizes(node, "kernel_shape")?;
    let stride = sizes(node, "strides").unwrap_or([1, 1]);
    if size.contains(&0) || stride.contains(&0) || sizes(node, "dilations").is_some_and(|gaps| gaps != [1, 1]) {
        return None;
    }
    let [top, left, bottom, right] = match text(node, "auto_pad") {
        "" | "NOTSET" => sizes(node, "pads").unwrap_or_default(),
        "SAME_UPPER" if stride == [1, 1] => [(size[0] - 1) / 2, (size[1] - 1) / 2, size[0] / 2, size[1] / 2],
        _ => return None,
    };
    Some(Window { size, stride, pad_before: [top, left], pad_after: [bottom, right] })
}

fn kind(node: &NodeProto) -> &str {
    node.op_type.as_deref().unwrap_or_default()
}

fn output(node: &NodeProto) -> &str {
    node.output.first().map_or("", String::as_str)
}

fn follows(node: &NodeProto, source: &NodeProto) -> bool {
    node.input.first().is_some_and(|input| input == output(source))
}

fn attribute<'a>(node: &'a NodeProto, name: &str) -> Option<&'a AttributeProto> {
    node.attribute.iter().find(|attribute| attribute.name.as_deref() == Some(name))
}

fn integer(node: &NodeProto, name: &str) -> Option<i64> {
    attribute(node, name)?.i
}

fn text<'a>(node: &'a NodeProto, name: &str) -> &'a str {
    attribute(node, name).and_then(|value| value.s.as_deref()).unwrap_or_default()
}

fn sizes<const N: usize>(node: &NodeProto, name: &str) -> Option<[usize; N]> {
    let sizes = attribute(node, name)?.ints.iter().map(|&size| usize::try_from(size).ok());
    sizes.collect::<Option<Vec<_>>>()?.try_into().ok()
}
